import { Alert, Button, DialogActions, DialogContent } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatQuantity } from '../../../../domain/quantity';
import type { BodyOf } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { useAction } from '../../../providers/useApi';
import { Modal } from '../../../ui/Modal';
import type { OpenDocument } from '../../../editor/frame/DocumentPage';
import type { Return, SoldOrder } from './returnLine';

export function giftsOf({
  unearned_details = [],
}: {
  unearned_details?: { quantity: number; unit: string; name: string }[];
}): string {
  return unearned_details
    .map(({ quantity, unit, name }) => `${formatQuantity(quantity)} ${unit} ${name}`)
    .join(', ');
}

export function leavesGiftsOpen(saved: Return): boolean {
  return giftsOf(saved) !== '' && !saved.waives_gifts;
}

export function UnearnedNotice({ saved }: { saved: Return }): ReactNode {
  const translate = useTranslate();
  const gifts = giftsOf(saved);
  return (
    gifts && (
      <Alert severity={saved.waives_gifts ? 'info' : 'warning'} role="status" sx={{ mb: 1.5 }}>
        {translate(saved.waives_gifts ? 'prices.unearned.waived' : 'prices.unearned.text', { gifts })}
      </Alert>
    )
  );
}

interface UnearnedQuestionProps extends Pick<OpenDocument<Return>, 'show'> {
  saved: Return;
  order: SoldOrder | undefined;
}

/** Comes before the approval of a return that leaves a gift unearned: take it back, or waive it. */
export function UnearnedQuestion({ saved, order, show }: UnearnedQuestionProps): ReactNode {
  const { id, version } = saved;
  const translate = useTranslate();
  const answer = useAction(
    (change: BodyOf<'/warranty_refund'>) =>
      dataProvider.put('/warranty_refund/{id}', { path: { id }, body: { version, ...change } }),
    ({ data }) => show(data, true),
  );
  const gifts = saved.unearned_details.flatMap(({ order_detail_id, returnable_quantity: quantity }) => {
    const base = order?.details
      .find((line) => line.id === order_detail_id)
      ?.units.find(({ factor }) => factor === 1);
    return base ? { order_detail_id, quantity, unit: base.name } : [];
  });
  const own = saved.details.map(({ order_detail_id, quantity, unit, restock }) => ({
    order_detail_id,
    quantity,
    unit,
    restock,
  }));

  return (
    <Modal size="small" title={translate('prices.unearned.title')} onClose={() => show(saved)}>
      <DialogContent dividers>{translate('prices.unearned.text', { gifts: giftsOf(saved) })}</DialogContent>
      <DialogActions>
        <Button disabled={answer.isPending} onClick={() => answer.mutate({ waives_gifts: true })}>
          {translate('prices.unearned.waive')}
        </Button>
        {gifts.length > 0 && (
          <Button
            variant="contained"
            disabled={answer.isPending}
            onClick={() => answer.mutate({ details: [...own, ...gifts] })}
          >
            {translate('prices.unearned.take_back')}
          </Button>
        )}
      </DialogActions>
    </Modal>
  );
}
