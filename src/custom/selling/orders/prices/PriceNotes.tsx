import { Box, Link } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney } from '../../../../../domain/money';
import type { LineProps } from '../../../../editor/lineTypes';
import { isTyped, type OrderLine } from '../orderType';

/** Why a line's price is what it is, the way back from a typed one, and how near the next break is. */
export function PriceNotes({ line, change }: Pick<LineProps<OrderLine>, 'line' | 'change'>): ReactNode {
  const { why, hint, rule_price } = line;
  const translate = useTranslate();
  return (
    <>
      {why && <span>{why}</span>}
      {rule_price !== undefined && isTyped(line) && (
        <Link
          component="button"
          type="button"
          onClick={() => change({ price_source: 'product', unit_price: rule_price })}
          sx={{ font: 'inherit', fontWeight: 600, py: { xs: 0.75, md: 0 } }}
        >
          {translate('prices.use_automatic', { price: formatMoney(rule_price) })}
        </Link>
      )}
      {hint && (
        <Box component="span" sx={{ color: 'success.main', fontWeight: 600 }}>
          {hint}
        </Box>
      )}
    </>
  );
}
