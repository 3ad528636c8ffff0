import { mount } from 'svelte';
import type { PageHooks } from '../src-main/shells/desktop/window.ts';
import { ignoreRepeatedClick } from './components/double-click.ts';
import { reloadAllQueries } from './components/query.svelte.ts';
import { waitForPendingWrites } from './components/write-queue.ts';
import App from './App.svelte';
import './styles/index.css';

Object.assign(globalThis, { pageHooks: { reloadAllQueries, waitForPendingWrites } satisfies PageHooks });
addEventListener('click', ignoreRepeatedClick, { capture: true });
mount(App, { target: document.body });
