import { Box, Link, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { Section } from '../../../ui/Section';

const ASSUMED = {
  revenue: [
    'whole_year',
    'no_vat_relief',
    'best_allowance',
    'bonuses_as_goods',
    'combos',
    'by_difference',
    'filing_days',
  ],
  profit: [
    'whole_year',
    'no_vat_relief',
    'bonuses_as_goods',
    'combos',
    'proof',
    'goods_sold',
    'sold_short',
    'by_difference',
    'prepaying',
    'filing_days',
  ],
  books: ['layouts', 'monthly_average', 'by_difference'],
} as const;

/** What the figures beside it take for granted. */
export function Assumptions({ of }: { of: keyof typeof ASSUMED }): ReactNode {
  const translate = useTranslate();
  return (
    <Section title={translate('taxes.assumed.title')}>
      <Box component="ul" sx={{ mt: -1, mb: 1, pl: 2.5 }}>
        {ASSUMED[of].map((name) => (
          <Typography component="li" variant="body2" key={name} sx={{ mb: 0.75 }}>
            {translate(`taxes.assumed.${name}`)}
          </Typography>
        ))}
      </Box>
      <Link component={RouterLink} to="/tax/rules" variant="body2" underline="always">
        {translate('resources.tax_rules.name')}
      </Link>
    </Section>
  );
}
