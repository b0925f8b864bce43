import { type ReactNode, useState } from 'react';
import { curlOf } from './curl';
import { type Operation, parametersOf } from './document';
import { Fields } from './Fields';
import { Prose } from './Prose';
import type { Schema } from './schema';

interface PartProps {
  title: string;
  mediaType?: string;
  schema: Schema | undefined;
  isRequest?: boolean;
}

function Part({ title, mediaType, schema, isRequest }: PartProps): ReactNode {
  if (!schema) return null;
  return (
    <>
      <h3>
        {title} <span className="type">{mediaType}</span>
      </h3>
      <Fields schema={schema} isRequest={isRequest} />
    </>
  );
}

function Details({ operation }: { operation: Operation }): ReactNode {
  const { operationId, description, requestBody, responses } = operation;
  const accepted = requestBody?.content ?? {};
  return (
    <div className="details">
      <p>
        <Prose text={description} /> Operation: <a href={`#${operationId}`}>{operationId}</a>
      </p>
      <pre>{curlOf(operation, location.origin)}</pre>
      <Part title="Path" schema={parametersOf(operation, 'path')} isRequest />
      <Part title="Query" schema={parametersOf(operation, 'query')} isRequest />
      <Part
        title="Body"
        mediaType={Object.keys(accepted).join(' or ')}
        schema={Object.values(accepted)[0]?.schema}
        isRequest
      />
      {Object.entries(responses).flatMap(([status, { content }]) =>
        Object.entries(content).map(([type, { schema }]) => (
          <Part
            key={status + type}
            title={status === '200' ? 'Reply' : 'Refusal'}
            mediaType={type}
            schema={schema}
          />
        )),
      )}
    </div>
  );
}

/** One line that opens. Its details render only then, since all calls together have thousands of fields. */
export function Call({ operation, isLinked }: { operation: Operation; isLinked: boolean }): ReactNode {
  const { operationId, method, path, summary } = operation;
  const [isOpen, setOpen] = useState(isLinked);
  return (
    <details
      className="call"
      id={operationId}
      open={isLinked}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <span className={`method ${method}`}>{method}</span> <code className="name">{path}</code>{' '}
        <span className="summary">
          <Prose text={summary} />
        </span>
      </summary>
      {isOpen && <Details operation={operation} />}
    </details>
  );
}
