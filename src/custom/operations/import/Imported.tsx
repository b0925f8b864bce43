import ArrowForward from '@mui/icons-material/ArrowForward';
import CheckCircle from '@mui/icons-material/CheckCircle';
import { Box, Button, Link, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { DOCUMENT_SCREENS } from '../../../kinds';
import { useAccess } from '../../../providers/access';
import { Section } from '../../../ui/Section';
import { listPath } from '../../../editor/links/listPath';
import { Figures } from './Figures';
import type { Result } from './sendImport';
import type { Subject } from './subjects';
import { UndoButton } from './UndoButton';

interface ImportedProps {
  subject: Subject;
  result: Result;
  storeId: number;
  next: Subject | undefined;
  show: (subject: Subject['value']) => void;
  onAnother: () => void;
}

function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'end' });
}

/** What was done, and the next step. */
export function Imported({ subject, result, storeId, next, show, onAnother }: ImportedProps): ReactNode {
  const translate = useTranslate();
  const { can, isMultiStore } = useAccess();
  const store = { store_id: isMultiStore ? storeId : null };
  const forward = { variant: 'contained', endIcon: <ArrowForward /> } as const;
  return (
    <Section>
      <Stack spacing={2}>
        <Box ref={takeFocus} tabIndex={-1} sx={{ display: 'flex', alignItems: 'center', gap: 1, outline: 0 }}>
          <CheckCircle color="success" />
          <Typography variant="h2" sx={{ flex: 1 }}>
            {translate(`import.${subject.value}.done`)}
          </Typography>
          {result.import_id !== null && (
            <UndoButton subject={subject} id={result.import_id} created={result.created} onDone={onAnother} />
          )}
        </Box>
        <Figures subject={subject} result={result} />
        {result.opening.count > 0 && (
          <Typography variant="body2" color="textSecondary">
            {translate(`import.${subject.value}.how_to_correct`)}{' '}
            {subject.value === 'products' && can('inventory-list') && (
              <Link
                component={RouterLink}
                to={listPath(DOCUMENT_SCREENS.opening_stock.listPath, store)}
                underline="always"
              >
                {translate('import.see_openings')}
              </Link>
            )}
          </Typography>
        )}
        <Box
          sx={{
            display: 'flex',
            flexDirection: { xs: 'column-reverse', sm: 'row' },
            justifyContent: 'flex-end',
            gap: 1,
          }}
        >
          <Button color="secondary" onClick={onAnother}>
            {translate('import.another')}
          </Button>
          {can(`${subject.area}-list`) && (
            <Button component={RouterLink} to={listPath(subject.listPath, store)} variant="outlined">
              {translate('import.see_list')}
            </Button>
          )}
          {next && (
            <Button {...forward} onClick={() => show(next.value)}>
              {translate('import.next', { step: translate(`import.${next.value}.confirm`) })}
            </Button>
          )}
          {!next && can('order-create') && (
            <Button {...forward} component={RouterLink} to={listPath('/orders/detail', store)}>
              {translate('import.start_selling')}
            </Button>
          )}
        </Box>
      </Stack>
    </Section>
  );
}
