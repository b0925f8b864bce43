import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney } from '../../../../domain/money';
import { giftsOf } from '../returns/UnearnedGifts';
import type { Stop } from './trip';

/** What the office has posted meanwhile, and the gifts that a refusal leaves unearned. */
export function StopWarnings({ stop }: { stop: Stop }): ReactNode {
  const translate = useTranslate();
  const documents = stop.meanwhile
    .map(({ kind, code, total }) => `${translate(`fields.${kind}`)} ${code} (${formatMoney(total)})`)
    .join(', ');
  const gifts = giftsOf(stop);
  const texts = [
    documents && translate('trips.meanwhile', { documents }),
    gifts && translate('prices.unearned.text', { gifts }),
  ];
  return texts.filter(Boolean).map((text) => (
    <Typography key={text} variant="body2" color="warning">
      {text}
    </Typography>
  ));
}
