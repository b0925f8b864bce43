import '@fontsource-variable/inter';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { CONTRIBUTIONS } from './contributions';
import { SlotsContext } from './custom/Slot';
import { watchQueue } from './device/sender';
import { App } from './shell/App';
import { watchKeyboard } from './ui/keyboard/watchKeyboard';

const SPLASH_MS = 500;

watchKeyboard();
watchQueue();

const router = createBrowserRouter([
  {
    path: '*',
    element: (
      <SlotsContext value={CONTRIBUTIONS}>
        <App />
      </SlotsContext>
    ),
  },
]);

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <RouterProvider router={router} />
  </StrictMode>,
);

// Counted from the start of the page's load, so that a slow load does not wait any longer.
setTimeout(() => document.getElementById('splash')?.remove(), SPLASH_MS - performance.now());
