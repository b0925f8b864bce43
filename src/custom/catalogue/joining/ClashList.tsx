import { Box, Button, Typography } from '@mui/material';
import { useMemo, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { distinct } from '../../../../domain/collections';
import { formatQuantity } from '../../../../domain/quantity';
import { searchText, searchWords } from '../../../../domain/text';
import { SearchBox } from '../../../ui/inputs/SearchBox';
import { SelectBox } from '../../../ui/inputs/SelectBox';
import { Pager } from '../../../ui/Pager';
import { Section } from '../../../ui/Section';
import { EmptyState } from '../../../ui/states';
import { ClashRow, type StoreNames } from './ClashRow';
import { claimsOf, keyOf, likelyMatches, outcomeOf, type Choices, type Clash } from './settling';

const PAGE_SIZE = 20;

interface ClashListProps {
  clashes: Clash[];
  names: StoreNames;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

/** Those that may be one come first: a code that two unlike records share needs no thought. */
function isDoubtful({ candidates }: Clash): boolean {
  return candidates.some(
    ({ can_merge, reasons }) => can_merge && reasons.some((reason) => reason !== 'code'),
  );
}

/** There may be one for every product, so only a page of them is drawn. */
export function ClashList({ clashes, names, choices, onChange }: ClashListProps): ReactNode {
  const translate = useTranslate();
  const [view, setView] = useState<{ search: string; entity: string | number | null; page: number }>({
    search: '',
    entity: null,
    page: 1,
  });
  const searchable = useMemo(
    () =>
      clashes
        .toSorted((a, b) => Number(isDoubtful(b)) - Number(isDoubtful(a)))
        .map((clash) => ({ clash, text: searchText(clash.name, clash.code, clash.about) })),
    [clashes],
  );
  const claims = useMemo(() => claimsOf(clashes, choices), [clashes, choices]);
  const likely = useMemo(() => likelyMatches(clashes, choices), [clashes, choices]);
  const words = searchWords(view.search);
  const shown = searchable.filter(
    ({ clash, text }) =>
      (view.entity ?? clash.entity) === clash.entity && words.every((word) => text.includes(word)),
  );
  const pages = Math.ceil(shown.length / PAGE_SIZE);
  const page = Math.max(Math.min(view.page, pages), 1);
  const likelyCount = Object.keys(likely).length;

  return (
    <Section title={translate('joining.clashes', { count: formatQuantity(clashes.length) })}>
      <Typography color="textSecondary" sx={{ mt: -1, mb: 2 }}>
        {translate('joining.clashes_hint', names)}
      </Typography>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mb: 2 }}>
        <SearchBox
          label={translate('fields.keyword')}
          value={view.search}
          onChange={(search) => setView({ ...view, search, page: 1 })}
          sx={{ flex: '1 1 200px', maxWidth: { sm: 280 } }}
        />
        <SelectBox
          ariaLabel={translate('fields.type')}
          emptyLabel={translate('attention.all')}
          choices={distinct(clashes.map(({ entity }) => entity)).map((value) => ({
            value,
            label: `fields.${value}`,
          }))}
          value={view.entity}
          onChange={(entity) => setView({ ...view, entity, page: 1 })}
          sx={{ flex: '1 1 160px', maxWidth: { sm: 200 }, mr: 'auto' }}
        />
        {likelyCount > 0 && (
          <Button
            variant="outlined"
            sx={{ whiteSpace: 'normal' }}
            onClick={() => onChange({ ...choices, ...likely })}
          >
            {translate('joining.merge_likely', { count: formatQuantity(likelyCount) })}
          </Button>
        )}
        {Object.keys(choices).length > 0 && (
          <Button color="secondary" onClick={() => onChange({})}>
            {translate('joining.start_over')}
          </Button>
        )}
      </Box>
      {shown.length === 0 && <EmptyState title={translate('list.no_match')} />}
      <Box component="ul" sx={{ m: 0, p: 0 }}>
        {shown.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(({ clash }) => (
          <ClashRow
            key={keyOf(clash)}
            {...{ clash, names, claims }}
            outcome={outcomeOf(clash, choices)}
            onChoose={(choice) => onChange({ ...choices, [keyOf(clash)]: choice })}
          />
        ))}
      </Box>
      {pages > 1 && (
        <Pager
          count={pages}
          page={page}
          siblingCount={0}
          onChange={(next) => setView({ ...view, page: next })}
          sx={{ mt: 1 }}
        />
      )}
    </Section>
  );
}
