import LocalOfferOutlined from '@mui/icons-material/LocalOfferOutlined';
import { Alert, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useRecordContext, useTranslate } from 'react-admin';
import { formatDay, isDay } from '../../../../domain/dates';
import { LEGAL_CAP, mostGiven, sentenceOf, type Promotion } from './terms';
import { useTerms } from './useTerms';

/** The form as one sentence, and what is worth a second look. */
export function ReadBack(): ReactNode {
  const translate = useTranslate();
  const isOrphaned = useRecordContext<Promotion>()?.is_orphaned;
  const terms = useTerms();
  const [start, end] = [terms.starts_on, terms.ends_on].map((day) =>
    day && isDay(day) ? formatDay(day) : '',
  );
  const period = start && end ? 'between' : start ? 'since' : end && 'until';
  const offer = sentenceOf(terms, translate);
  const given = mostGiven(terms, ({ id }) => terms.loaded?.find((product) => product.id === id)?.price ?? 0);
  return (
    <Stack spacing={1}>
      <Alert severity="info" role="status" icon={<LocalOfferOutlined fontSize="inherit" />}>
        {period ? translate(`resources.promotions.sentence.${period}`, { offer, start, end }) : offer}
      </Alert>
      {given > LEGAL_CAP && (
        <Alert severity="warning" role="note">
          {translate('resources.promotions.over_cap', { given: Math.ceil(given), cap: LEGAL_CAP })}
        </Alert>
      )}
      {isOrphaned && <Alert severity="error">{translate('resources.promotions.orphaned')}</Alert>}
    </Stack>
  );
}
