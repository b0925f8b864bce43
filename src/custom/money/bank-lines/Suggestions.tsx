import { Box, ButtonBase, Skeleton, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatDay } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { errorMessage } from '../../../providers/apiError';
import type { Schemas } from '../../../providers/apiTypes';
import { useApiQuery } from '../../../providers/useApi';
import { StatusChip } from '../../../ui/StatusChip';
import { KeyHint } from '../../../editor/shortcuts';
import type { Line, Match } from './types';

type Suggestion = Schemas['BankLineSuggestion'];

const TARGETS = {
  agent: 'agency_id',
  supplier: 'supplier_id',
  category: 'category',
  voucher: 'voucher_id',
  fund_move: 'other_fund_id',
} as const;

function Offer({
  offer,
  place,
  onClick,
}: {
  offer: Suggestion;
  place: number;
  onClick: () => void;
}): ReactNode {
  const translate = useTranslate();
  const { kind, name, code, date, debt, clues } = offer;
  const details = [
    translate(`bank.targets.${TARGETS[kind]}`),
    code,
    date && formatDay(date),
    debt !== null && `${translate('fields.debt')}: ${formatMoney(debt)}`,
  ];
  return (
    <ButtonBase
      aria-keyshortcuts={String(place)}
      onClick={onClick}
      sx={{
        justifyContent: 'flex-start',
        flexWrap: 'wrap',
        gap: '2px 10px',
        py: 0.75,
        pr: 1.5,
        pl: { xs: 1.5, md: 0.5 },
        textAlign: 'left',
        fontFamily: 'inherit',
        border: 1,
        borderRadius: 1,
        borderColor: place === 1 ? 'primary.main' : 'divider',
        bgcolor: place === 1 ? 'action.selected' : undefined,
        '&:hover': { borderColor: 'primary.main' },
      }}
    >
      <KeyHint name={String(place)} />
      <Box component="span" sx={{ flex: '1 1 220px', minWidth: 0, overflowWrap: 'anywhere' }}>
        <Typography component="span" sx={{ display: 'block', fontWeight: 600 }}>
          {name}
        </Typography>
        <Typography component="span" variant="body2" color="textSecondary">
          {details.filter(Boolean).join(' · ')}
        </Typography>
      </Box>
      <Box component="span" sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.5 }}>
        {clues.map((clue) => (
          <StatusChip key={clue} label={translate(`bank.clues.${clue}`)} tone="info" />
        ))}
      </Box>
    </ButtonBase>
  );
}

/** Each is taken with its number. */
export function Suggestions({ line, onTake }: { line: Line; onTake: (match: Match) => void }): ReactNode {
  const translate = useTranslate();
  const { data, error } = useApiQuery('/bank-lines/suggestions/{id}', { path: { id: line.id } });
  return (
    <Stack
      role="group"
      aria-label={translate('bank.suggestions')}
      spacing={0.75}
      sx={{ mt: 1.5, minHeight: 54, justifyContent: 'center' }}
    >
      {!data && !error && <Skeleton variant="rounded" height={54} />}
      {(error ?? data?.data.length === 0) && (
        <Typography color="textSecondary">
          {error ? errorMessage(error) : translate('bank.no_suggestion')}
        </Typography>
      )}
      {data?.data.map((offer, index) => (
        <Offer
          key={JSON.stringify(offer.match)}
          offer={offer}
          place={index + 1}
          onClick={() => onTake(offer.match)}
        />
      ))}
    </Stack>
  );
}
