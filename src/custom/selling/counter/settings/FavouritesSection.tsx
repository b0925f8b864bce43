import ArrowUpward from '@mui/icons-material/ArrowUpward';
import Close from '@mui/icons-material/Close';
import { Box, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { LIMITS } from '../../../../../domain/limits';
import type { CounterSetup } from '../../../../device';
import { dataProvider } from '../../../../providers/dataProvider';
import { refreshData } from '../../../../providers/queryClient';
import { useToast } from '../../../../providers/useApi';
import { IconAction } from '../../../../ui/IconAction';
import { PickerBox } from '../../../../ui/inputs/PickerBox';
import { Section } from '../../../../ui/Section';

type Favourites = CounterSetup['favourites'];

const ROW = {
  display: 'flex',
  alignItems: 'center',
  gap: 1,
  py: 0.75,
  borderBottom: 1,
  borderColor: 'divider',
  breakInside: 'avoid',
};

/** Each change is saved as it is made. */
export function FavouritesSection({ setup: { store_id, favourites } }: { setup: CounterSetup }): ReactNode {
  const translate = useTranslate();
  const toast = useToast();
  const [edited, setEdited] = useState<Favourites>();
  /** Each empties the box for the next. */
  const [picks, setPicks] = useState(0);
  const shown = edited ?? favourites;
  const without = (id: number): Favourites => shown.filter((other) => other.id !== id);
  const write = useMutation({
    // One after another, so that the last change is the one that stays.
    scope: { id: 'favourites' },
    mutationFn: (next: Favourites) =>
      dataProvider.put('/counter/setup', { body: { store_id, favourite_ids: next.map(({ id }) => id) } }),
    onError(error) {
      toast.failure(error);
      setEdited(undefined);
    },
    onSettled: refreshData,
  });

  function save(next: Favourites): void {
    setEdited(next);
    write.mutate(next);
  }

  return (
    <Section title={translate('fields.favourite_ids')}>
      <PickerBox
        key={picks}
        autoFocus={picks > 0}
        source="/common/get-product-options"
        query={{ store_id }}
        label={translate('counter.settings.add')}
        helperText={translate('counter.settings.favourites', { limit: LIMITS.favourites })}
        readOnly={shown.length >= LIMITS.favourites}
        value={null}
        onChange={() => setPicks(picks + 1)}
        onPick={(product) => product && save([...without(product.id), product])}
      />
      <Box component="ol" sx={{ m: 0, mt: 1, p: 0, columns: '340px', columnGap: 4 }}>
        {shown.map(({ id, name }, index) => (
          <Box key={id} component="li" sx={ROW}>
            <Typography sx={{ flexGrow: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
              {index + 1}. {name}
            </Typography>
            {index > 0 && (
              <IconAction
                label={translate('counter.settings.move_up', { name })}
                onClick={() => save(without(id).toSpliced(index - 1, 0, { id, name }))}
              >
                <ArrowUpward />
              </IconAction>
            )}
            <IconAction label={translate('lines.remove', { name })} onClick={() => save(without(id))}>
              <Close />
            </IconAction>
          </Box>
        ))}
      </Box>
    </Section>
  );
}
