import type { ReactNode } from 'react';
import { Prose } from './Prose';
import { descriptionOf, type Field, fieldsOf, limitsOf, type Schema, typeOf, valuesOf } from './schema';

interface FieldsProps {
  schema: Schema;
  /** A request marks the fields that it must have, and a reply those that it may lack. */
  isRequest?: boolean;
  depth?: number;
}

function FieldRow({
  name,
  schema,
  isRequired,
  isRequiredToCreate,
  isRequest,
  depth = 0,
}: Field & FieldsProps): ReactNode {
  const inner = fieldsOf(schema);
  const notes = [descriptionOf(schema), limitsOf(schema).join(', ')].filter(Boolean).join(' · ');
  return (
    <li>
      <code className="name">{name}</code>
      <div className="about">
        <span className="type">{typeOf(schema)}</span>
        {isRequest && isRequired && <span className="required">required</span>}
        {isRequiredToCreate && <span className="required">required to create</span>}
        {!isRequest && !isRequired && <span className="type">may be absent</span>}
        {notes && (
          <span>
            <Prose text={notes} />
          </span>
        )}
        {valuesOf(schema).map((value) => (
          <code key={value}>{value}</code>
        ))}
      </div>
      {inner.length > 0 && (
        <details open={depth === 0 && (isRequest || name === 'data')}>
          <summary>{inner.length === 1 ? '1 field' : `${inner.length} fields`}</summary>
          <Fields schema={schema} isRequest={isRequest} depth={depth + 1} />
        </details>
      )}
    </li>
  );
}

export function Fields({ schema, ...rest }: FieldsProps): ReactNode {
  const fields = fieldsOf(schema);
  if (fields.length === 0) return <p className="type">{typeOf(schema)}</p>;
  return (
    <ul className="fields">
      {fields.map((field) => (
        <FieldRow key={field.name} {...field} {...rest} />
      ))}
    </ul>
  );
}
