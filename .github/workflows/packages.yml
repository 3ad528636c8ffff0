name: Desktop packages

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 26
          cache: npm
      - run: npm ci

      # Electron fetches its binary on first use. Once it is there, the browser tests run inside the app.
      - name: Launch the app and drive its window
        run: |
          if [ "$RUNNER_OS" = Linux ]; then
            sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
            display=(xvfb-run --auto-servernum)
          fi
          node --eval "require('electron')"
          "${display[@]}" npm test -- test/e2e test/shells/desktop

      - name: Build the packages
        run: npm run dist -- --publish never
      - uses: actions/upload-artifact@v4
        with:
          name: ictus-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.AppImage
            release/*.dmg
            release/*.exe
