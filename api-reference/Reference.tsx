import { type ReactNode, useEffect, useMemo, useState } from 'react';
import logo from '../public/favicon.svg';
import { Call } from './Call';
import { Conventions } from './Conventions';
import type { Operation } from './document';
import { searchOf } from './search';

interface ReferenceProps {
  operations: Operation[];
  version: string;
  documentUrl: string;
}

function useLinkedId(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    // The browser looked for it before the page had rendered.
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
    const follow = (): void => setHash(location.hash);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return hash.slice(1);
}

export function Reference({ operations, version, documentUrl }: ReferenceProps): ReactNode {
  const [text, setText] = useState('');
  const linkedId = useLinkedId();
  const search = useMemo(() => searchOf(operations), [operations]);
  const found = search(text);
  const groups = [...new Set(found.map(({ tags }) => tags[0]))].map((tag) => ({
    tag,
    calls: found.filter(({ tags }) => tags[0] === tag),
  }));

  return (
    <>
      <header>
        <a href="/" className="brand" aria-label="Sokho">
          <img src={logo} alt="" width={28} height={28} /> <span>Sokho</span>
        </a>
        <input
          type="search"
          aria-label="Search the calls"
          placeholder="Search by path, words, permission or field"
          value={text}
          onChange={({ target }) => {
            setText(target.value);
            scrollTo(0, 0);
          }}
        />
      </header>
      <nav aria-label="Groups of calls">
        {groups.map(({ tag, calls }) => (
          <a key={tag} href={`#group-${tag}`}>
            {tag} <span>{calls.length}</span>
          </a>
        ))}
      </nav>
      <main>
        <h1>API reference</h1>
        <p className="lead">
          <output>
            {found.length} of {operations.length} calls
          </output>{' '}
          · Version {version} ·{' '}
          <a href={documentUrl} download="openapi.json">
            openapi.json
          </a>
        </p>
        {found.length === 0 && <p>No call matches. Try fewer words, or the name of a field.</p>}
        {text === '' && (
          <div className="card">
            <Conventions />
          </div>
        )}
        {groups.map(({ tag, calls }) => (
          <section key={tag} id={`group-${tag}`}>
            <h2>{tag}</h2>
            <div className="card">
              {calls.map((call) => (
                <Call key={call.operationId} operation={call} isLinked={call.operationId === linkedId} />
              ))}
            </div>
          </section>
        ))}
      </main>
    </>
  );
}
