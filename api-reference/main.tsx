import '@fontsource-variable/inter';
import './style.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import documentUrl from '../openapi/openapi.json?url';
import { type OpenApi, operationsOf } from './document';
import { Reference } from './Reference';

const root = createRoot(document.getElementById('root') as HTMLElement);
try {
  const api = (await (await fetch(documentUrl)).json()) as OpenApi;
  root.render(
    <StrictMode>
      <Reference operations={operationsOf(api)} version={api.info.version} documentUrl={documentUrl} />
    </StrictMode>,
  );
} catch {
  root.render(
    <main role="alert">The description of the API could not be loaded. Reload the page to try again.</main>,
  );
}
