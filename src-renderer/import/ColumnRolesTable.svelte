<!-- Shows the first rows of a table as they are in the file, with a selector of the role above each column. -->
<script lang="ts">
  import type { TablePreview } from '../../src-main/formats/preview.ts';
  import { COLUMN_ROLE_NAMES } from '../../src-main/formats/read-settings.ts';
  import {
    formatRoleAssignments,
    isUniqueRole,
    parseRoleAssignments,
    parseTargetNumber,
    type ColumnRole,
  } from '../../src-main/formats/tableaux/roles.ts';
  import { catchInputError } from '../../src-main/text/input-error.ts';
  import Panel from '../components/Panel.svelte';
  import { uploadState } from './upload.svelte.ts';

  let { table }: { table: TablePreview } = $props();

  /** Replaces any earlier choice for the column, and any other column's claim to a unique `role`. */
  function setColumnRole(columnNumber: number, role: ColumnRole): void {
    const target = `column ${columnNumber}`;
    const assignments = catchInputError(() => parseRoleAssignments(uploadState.settings.roles)).value ?? [];
    const retainedAssignments = assignments.filter(
      (other) =>
        parseTargetNumber(other.target, 'line') !== undefined ||
        (other.target !== target && !(other.role === role && isUniqueRole(role))),
    );
    uploadState.settings.roles = formatRoleAssignments([...retainedAssignments, { target, role }]);
  }
</script>

<Panel title="Columns" note="The first rows of the file" maxHeight={260} flush>
  {#snippet actions()}
    {#if uploadState.settings.roles}
      <button class="quiet small" onclick={() => (uploadState.settings.roles = undefined)}>Reset the roles</button>
    {/if}
  {/snippet}
  <table class="data" aria-label="Columns">
    <thead>
      <tr>
        {#each table.columns as { number, heading, role } (number)}
          <th scope="col">
            <select
              aria-label="Role of {heading || `column ${number}`}"
              aria-invalid={role === undefined}
              value={role ?? ''}
              onchange={({ currentTarget }) => setColumnRole(number, currentTarget.value as ColumnRole)}
            >
              {#if role === undefined}<option value="" disabled>Choose…</option>{/if}
              {#each Object.entries(COLUMN_ROLE_NAMES) as [value, label] (value)}<option {value}>{label}</option>{/each}
            </select>
            <div class="heading">{heading || `Column ${number}`}</div>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each table.rows as { line, cells } (line)}
        <tr>
          {#each table.columns as { index, role } (index)}
            <td class={{ muted: role === 'ignored' }}>{cells[index] ?? ''}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Panel>

<style>
  th {
    padding-block: var(--space-2) var(--space-1);
  }
  th,
  td {
    padding-inline: var(--space-2);
    white-space: nowrap;
  }
  td {
    height: 26px;
  }
  select {
    field-sizing: content;
  }
  select[aria-invalid='true'] {
    border-color: var(--warning);
    outline: 1px solid var(--warning);
  }
  .heading {
    margin-top: var(--space-1);
  }
</style>
