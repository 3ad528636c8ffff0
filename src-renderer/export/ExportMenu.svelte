<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import LoaderCircle from '@lucide/svelte/icons/loader-circle';
  import { DropdownMenu } from 'bits-ui';
  import { runWithErrorToast } from '../components/toasts.svelte.ts';
  import { hasGrammarEdits } from '../run/draft.svelte.ts';
  import { listExportOptions, type ExportOption, type ExportSelection } from './export-options.ts';
  import { runExport } from './run-export.ts';

  let { selection }: { selection: ExportSelection } = $props();

  let pendingCount = $state(0);
  const omitsEdits = $derived(
    'run' in selection && [selection.run, selection.otherRun].some((run) => run && hasGrammarEdits(run.id)),
  );

  async function selectOption(option: ExportOption): Promise<void> {
    pendingCount++;
    await runWithErrorToast(() => runExport(option));
    pendingCount--;
  }
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger class="export-trigger" aria-busy={pendingCount > 0}>
    {#if pendingCount > 0}<LoaderCircle />{:else}<Download />{/if}Export<ChevronDown />
  </DropdownMenu.Trigger>
  <DropdownMenu.Content
    class="popup export-menu"
    align="end"
    sideOffset={4}
    collisionPadding={8}
    strategy="fixed"
    preventScroll={false}
  >
    {#if omitsEdits}
      <p class="notice small" role="presentation">
        These use the archived grammar. To export your changes, save them as an analysis.
      </p>
    {/if}
    {#each listExportOptions(selection) as { title, options } (title)}
      <DropdownMenu.Group>
        <DropdownMenu.GroupHeading>
          {#snippet child({ props })}<div {...props} role="presentation" class="heading muted small truncate">
              {title}
            </div>{/snippet}
        </DropdownMenu.GroupHeading>
        {#each options as option (option.label)}
          <DropdownMenu.Item class="row" textValue={option.label} onSelect={() => selectOption(option)}>
            {#if option.fileName}<Download />{:else}<Copy />{/if}
            {option.label}
            <span class="push muted small" aria-hidden="true">{option.fileName?.replace(/.*\./, '.')}</span>
          </DropdownMenu.Item>
        {/each}
      </DropdownMenu.Group>
    {/each}
  </DropdownMenu.Content>
</DropdownMenu.Root>

<style>
  .notice {
    margin: var(--space-1);
  }
  .heading {
    padding: var(--space-1) var(--space-2);
    font-weight: 500;
  }
  :global {
    .export-menu {
      width: 290px;
      max-height: var(--bits-dropdown-menu-content-available-height);
      overflow-y: auto;
      outline: none;

      [role='group'] {
        padding: var(--space-1);
      }
      [role='group'] + [role='group'] {
        border-top: 1px solid var(--border);
      }
      [role='menuitem'] {
        height: var(--control-height);
        padding: 0 var(--space-2);
        border-radius: var(--radius);
        outline: none;
        cursor: pointer;
      }
      [data-highlighted] {
        background: var(--accent-soft);
      }
      svg {
        color: var(--text-muted);
      }
    }
    .export-trigger[aria-busy='true'] > :first-child {
      animation: spin 1s linear infinite;
    }
  }
  @keyframes -global-spin {
    to {
      rotate: 1turn;
    }
  }
</style>
