import { Box, FormControlLabel, Radio, RadioGroup, Typography } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { useTranslate, type TranslateFunction } from 'react-admin';
import { formatMoney } from '../../../../domain/money';
import { vatLabel } from '../../../ui/choices';
import { ToggleBox } from '../../../ui/inputs/ToggleBox';
import { keyOf, type Candidate, type Choices, type Clash } from './settling';

/** The names of the two stores. */
export type StoreNames = Record<'joining' | 'kept', string>;

interface ClashRowProps {
  clash: Clash;
  outcome: Choices[string];
  names: StoreNames;
  claims: Map<string, Clash>;
  onChoose: (choice: Choices[string]) => void;
}

const APART = 'apart';
const OPTION = {
  alignItems: 'start',
  mr: 0,
  '& .MuiRadio-root': { py: 0.5 },
  '& .MuiFormControlLabel-label': { pt: 0.375 },
};

/** Both sizes stay, so there is nothing to choose. */
const isOfSize = ({ field }: Candidate['differences'][number]): boolean => field === 'alt_units';

function textOf(field: string, value: string | number, translate: TranslateFunction): string {
  if (field === 'vat') return translate(vatLabel(Number(value)));
  if (field === 'counts_in_profit') return translate(value ? 'fields.yes' : 'fields.no');
  return typeof value === 'number' ? formatMoney(value) : value;
}

function captionOf({ code, name, about }: Pick<Clash, 'code' | 'name' | 'about'>): string {
  return [code !== name && code, about].filter(Boolean).join(' · ');
}

function Note({ children }: { children: ReactNode }): ReactNode {
  return (
    <Typography component="span" variant="body2" color="textSecondary" sx={{ display: 'block' }}>
      {children}
    </Typography>
  );
}

function CandidateLabel({ candidate, names }: { candidate: Candidate; names: StoreNames }): ReactNode {
  const translate = useTranslate();
  const { name, reasons, differences, can_merge } = candidate;
  const common = reasons.map((reason) => translate(`fields.${reason}`).toLocaleLowerCase()).join(', ');
  return (
    <>
      {translate(can_merge ? 'joining.same_as' : 'joining.cannot_merge', { name })}
      <Note>
        {[captionOf(candidate), translate('joining.in_common', { fields: common })]
          .filter(Boolean)
          .join(' · ')}
      </Note>
      {differences.map(({ field, ...values }, index) => (
        <Note key={index}>
          {translate(`fields.${field}`)}:{' '}
          {(['joining', 'kept'] as const).map((side) => (
            <Fragment key={side}>
              {side === 'kept' && ' ≠ '}
              <Box component="b" sx={{ color: 'text.primary' }}>
                {textOf(field, values[side], translate)}
              </Box>{' '}
              ({names[side]})
            </Fragment>
          ))}
        </Note>
      ))}
      {differences.some(isOfSize) && <Note>{translate('joining.both_sizes')}</Note>}
    </>
  );
}

/** One record of the joining store, and what it may become. */
export function ClashRow({ clash, outcome, names, claims, onChoose }: ClashRowProps): ReactNode {
  const translate = useTranslate();
  const { entity, name, new_code, lost_barcodes, candidates } = clash;
  const chosen = candidates.find(({ id }) => id === outcome.same_as);
  const isFree = ({ id, can_merge }: Candidate): boolean =>
    can_merge && (claims.get(keyOf({ entity, id })) ?? clash) === clash;
  return (
    <Box
      component="li"
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: '100%', md: 'minmax(0, 1fr) minmax(0, 2fr)' },
        gap: '8px 24px',
        py: 1.5,
        borderTop: 1,
        borderColor: 'divider',
        overflowWrap: 'anywhere',
      }}
    >
      <div>
        <Typography sx={{ fontWeight: 600 }}>{name}</Typography>
        <Note>{[translate(`fields.${entity}`), captionOf(clash)].filter(Boolean).join(' · ')}</Note>
      </div>
      <div>
        <RadioGroup
          aria-label={name}
          value={outcome.same_as ?? APART}
          onChange={(_, value) => onChoose({ same_as: value === APART ? null : Number(value) })}
          sx={{ gap: 0.5 }}
        >
          <FormControlLabel
            value={APART}
            control={<Radio size="small" />}
            sx={OPTION}
            label={
              <>
                {translate('joining.keep_both')}
                {new_code && (
                  <Note>{translate('joining.becomes', { former: clash.code, next: new_code })}</Note>
                )}
                {lost_barcodes.length > 0 && (
                  <Note>{translate('joining.loses', { barcodes: lost_barcodes.join(', ') })}</Note>
                )}
              </>
            }
          />
          {candidates.map((candidate) => (
            <FormControlLabel
              key={candidate.id}
              value={candidate.id}
              disabled={!isFree(candidate)}
              control={<Radio size="small" />}
              sx={OPTION}
              label={<CandidateLabel {...{ candidate, names }} />}
            />
          ))}
        </RadioGroup>
        {chosen && !chosen.differences.every(isOfSize) && (
          <ToggleBox
            label={translate('joining.whose_details')}
            choices={(['kept', 'joining'] as const).map((value) => ({
              value,
              label: translate('joining.details_of', { store: names[value] }),
            }))}
            value={outcome.use_joining ? 'joining' : 'kept'}
            onChange={(side) =>
              onChoose({ same_as: chosen.id, ...(side === 'joining' && { use_joining: true }) })
            }
            sx={{ mt: 1, maxWidth: 560 }}
          />
        )}
      </div>
    </Box>
  );
}
