import { Box, Typography } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFactText } from '../../ui/useFactText';
import type { FieldChange } from './entries';

/** What only this side has. Of a list, such as an order's lines, that is the items which differ. */
function onlyIn(side: FieldChange['old'], other: FieldChange['old']): (string | number | boolean)[] {
  if (Array.isArray(side)) return side.filter((item) => !(Array.isArray(other) && other.includes(item)));
  return side === null ? [] : [side];
}

function Values({ change }: { change: FieldChange }): ReactNode {
  const translate = useTranslate();
  const { textOf } = useFactText();
  const [removed, added] = [onlyIn(change.old, change.new), onlyIn(change.new, change.old)];
  if (removed.length + added.length === 0) return <em>{translate('history.actions.changed')}</em>;

  const isList = Array.isArray(change.old ?? change.new);
  const item = isList ? { display: 'block', mb: 0.5 } : undefined;
  return (
    <>
      {removed.map((value, index) => (
        <Box component="del" key={index} sx={{ ...item, color: 'text.secondary' }}>
          {textOf(change.field, value)}
        </Box>
      ))}
      {!isList && removed.length > 0 && added.length > 0 && ' → '}
      {added.map((value, index) => (
        <Box component="ins" key={index} sx={{ ...item, textDecoration: 'none' }}>
          {textOf(change.field, value)}
        </Box>
      ))}
    </>
  );
}

/** Each field's old value, struck through, and its new one. */
export function ChangeList({ changes }: { changes: FieldChange[] }): ReactNode {
  const { labelOf } = useFactText();
  const shown = changes.filter((change) => !Array.isArray(change.new) || change.old || change.new.length > 0);
  if (shown.length === 0) return null;
  return (
    <Box
      component="dl"
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'fit-content(55%) minmax(0, 1fr)', sm: '200px minmax(0, 1fr)' },
        gap: '2px 12px',
        m: 0,
      }}
    >
      {shown.map((change) => (
        <Fragment key={change.field}>
          <Typography component="dt" variant="body2" color="textSecondary">
            {labelOf(change.field)}
          </Typography>
          <Typography component="dd" variant="body2" sx={{ overflowWrap: 'anywhere' }}>
            <Values change={change} />
          </Typography>
        </Fragment>
      ))}
    </Box>
  );
}
