import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { sentenceOf, type Promotion } from './terms';

function Offer({ promotion }: { promotion: Promotion }): ReactNode {
  const translate = useTranslate();
  return (
    <>
      {sentenceOf(promotion, translate)}
      {promotion.is_orphaned && (
        <Typography variant="caption" color="error" component="div">
          {translate('resources.promotions.orphaned')}
        </Typography>
      )}
    </>
  );
}

export function offerOf(promotion: Promotion): ReactNode {
  return <Offer promotion={promotion} />;
}

const NAMES_SHOWN = 3;

export function audienceOf({ stores, price_lists, agencies }: Promotion): string | null {
  const names = [...stores, ...price_lists, ...agencies].map(({ name }) => name);
  const rest = names.length - NAMES_SHOWN;
  return names.slice(0, NAMES_SHOWN).join(', ') + (rest > 0 ? ` +${rest}` : '') || null;
}
