appId: org.ictus.workbench
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
publish: null
directories:
  buildResources: resources/icons
  output: release

files:
  - dist/**
  - LICENSE
  # The command line and the library. The app has zod in its bundle.
  - '!dist/node/{cli,library}*'
  - '!{dist/types,node_modules/zod}/**'
  # SQLite's sources, which its ready-made binaries make needless.
  - '!node_modules/better-sqlite3/{deps,src}/**'

# Worker threads cannot load from inside the asar, so all that they import lies beside it.
asarUnpack:
  - package.json
  - dist/node/**
  - node_modules/**

# better-sqlite3's N-API binaries serve Electron as they are.
npmRebuild: false

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  # An ad-hoc signature: Apple Silicon refuses an unsigned app, and the hardened runtime refuses ad-hoc libraries.
  identity: '-'
  hardenedRuntime: false
  category: public.app-category.education
win:
  target: nsis
linux:
  target: AppImage
  category: Science
  synopsis: A workbench for studying how word stress is learned
