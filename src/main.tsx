import '@fontsource-variable/inter';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { reloadUser } from './providers/authProvider';
import { getSession } from './providers/session';
import { App } from './shell/App';

// The stored user shows meanwhile. A refused token ends the session; a lost connection does not.
if (getSession().accessToken) reloadUser().catch(() => undefined);

const router = createBrowserRouter([{ path: '*', element: <App /> }]);

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <RouterProvider router={router} />
  </StrictMode>,
);
