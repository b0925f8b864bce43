import { Marked } from 'marked';
import type { ReactNode } from 'react';
import manual from '../docs/api.md?raw';

// The manual's other pages are not served, so a link to one keeps only its words.
const html = new Marked({ renderer: { link: ({ text }) => text } }).parse(
  manual.slice(manual.indexOf('\n## ')),
  { async: false },
);

/** What all calls share, from the manual. */
export function Conventions(): ReactNode {
  return (
    <details className="call" id="conventions">
      <summary>
        <strong>What all calls share</strong>{' '}
        <span className="summary">Signing in, values, replies, lists and refusals</span>
      </summary>
      {/* oxlint-disable-next-line react/no-danger -- Our own manual, fixed at build time. */}
      <div className="details manual" dangerouslySetInnerHTML={{ __html: html }} />
    </details>
  );
}
