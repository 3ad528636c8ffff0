<script lang="ts">
  import { onDestroy } from 'svelte';
  import { answerQuestion, getOpenQuestion } from './confirmation.svelte.ts';

  const id = $props.id();
  const question = $derived(getOpenQuestion());
  onDestroy(() => answerQuestion(undefined));
</script>

{#if question}
  <dialog
    aria-labelledby={id}
    {@attach (dialog) => dialog.showModal()}
    onclose={({ currentTarget: { returnValue } }) =>
      answerQuestion(returnValue === '' ? undefined : Number(returnValue))}
  >
    <form method="dialog" class="stack tight">
      <h2 {id}>{question.title}</h2>
      <p>{question.message}</p>
      <div class="choices row wrap">
        <button value="">Cancel</button>
        {#each question.choices as label, choiceIndex (label)}
          <button value={choiceIndex} class={{ primary: choiceIndex === 0 }}>{label}</button>
        {/each}
      </div>
    </form>
  </dialog>
{/if}

<style>
  dialog {
    width: 460px;
    margin: auto;
    padding: var(--space-4);
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow);
    color: var(--text);
  }
  dialog::backdrop {
    background: rgb(0 0 0 / 35%);
  }
  .choices {
    justify-content: end;
    margin-top: var(--space-2);
  }
</style>
