import { Box, Button, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useNotify, useTranslate } from 'react-admin';
import { LIMITS } from '../../../../domain/limits';
import { formatMoney } from '../../../../domain/money';
import { formatMilli } from '../../../../domain/quantity';
import { type Catalogue, type DeviceProduct, queueDraft } from '../../../device';
import { plus } from '../../../editor/lines/line';
import { type Draft, newClientId, readDraft, removeDraft, writeDraft } from '../../../providers/drafts';
import { useToast } from '../../../providers/useApi';
import { BottomBar } from '../../../ui/BottomBar';
import { TextBox } from '../../../ui/inputs/TextBox';
import { Section } from '../../../ui/Section';
import { Finder } from './Finder';
import { RoadLineRow } from './RoadLineRow';
import { estimateOf, type RoadOrder } from './roadOrder';

const SHOWN = 8;

function blank(): Draft<RoadOrder> {
  return { values: { details: [], note: '' }, idempotencyKey: newClientId() };
}

interface RoadOrderFormProps {
  storeId: number;
  catalogue: Catalogue;
  /** One that the server refused. */
  mended?: Draft<RoadOrder>;
  onSaved: () => void;
}

export function RoadOrderForm({ storeId, catalogue, mended, onSaved }: RoadOrderFormProps): ReactNode {
  const [translate, notify, toast] = [useTranslate(), useNotify(), useToast()];
  const draftName = `road_order.${mended?.idempotencyKey ?? storeId}`;
  const [draft, setDraft] = useState(() => readDraft<RoadOrder>(draftName) ?? mended ?? blank());
  const order = draft.values;
  const agent = order.agency_id === undefined ? undefined : catalogue.customer(order.agency_id);
  const estimate = estimateOf(catalogue, order);
  const isComplete = order.details.length > 0 && estimate.lines.every((line) => line?.isValid);

  function edit(changes: Partial<RoadOrder>): void {
    const next = { ...draft, values: { ...order, ...changes } };
    writeDraft(draftName, next);
    setDraft(next);
  }

  function find(text: string): DeviceProduct[] {
    const coded = catalogue.findByCode(text).filter(({ off_sale }) => !off_sale);
    if (coded.length > 0) return coded;
    return catalogue.search(text, SHOWN).map((product) => ({ ...product, matched_unit: product.sale_unit }));
  }

  function add({ id, matched_unit, unit: base }: DeviceProduct): void {
    const unit = matched_unit ?? base;
    const same = order.details.find((line) => line.product_id === id && line.unit === unit);
    edit({
      details: same
        ? order.details.map((line) => (line === same ? { ...line, quantity: plus(line.quantity, 1) } : line))
        : [...order.details, { product_id: id, unit, quantity: 1, unit_price: null }],
    });
  }

  const save = useMutation({
    mutationFn(customer: string) {
      const details = order.details.map((line) => ({ ...line, quantity: line.quantity ?? 0 }));
      const body = { ...order, details, client_id: draft.idempotencyKey, store_id: storeId };
      return queueDraft(body, { customer, total: estimate.total });
    },
    onSuccess() {
      removeDraft(draftName);
      setDraft(blank());
      notify('road.saved', { type: 'success' });
      onSaved();
    },
    onError: toast.failure,
  });

  return (
    <Box sx={{ maxWidth: 720 }}>
      <Stack spacing={2}>
        <Section title={translate('fields.agency_id')}>
          {agent ? (
            <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 1 }}>
              <div>
                <Typography sx={{ fontWeight: 600 }}>{agent.name}</Typography>
                <Typography variant="body2" color="textSecondary">
                  {translate('fields.debt')}: {formatMoney(agent.debt)}
                </Typography>
              </div>
              <Button onClick={() => edit({ agency_id: undefined })}>{translate('actions.edit')}</Button>
            </Box>
          ) : (
            <Finder
              isOpen
              label={translate('road.find_agent')}
              find={(text) => catalogue.searchCustomers(text, SHOWN)}
              detailOf={({ phone, address }) => [phone, address].filter(Boolean).join(' · ')}
              onPick={({ id }) => edit({ agency_id: id })}
            />
          )}
        </Section>
        <Section title={translate('fields.product')}>
          <Stack spacing={1.5}>
            {order.details.map((line, index) => (
              <RoadLineRow
                key={`${index} ${line.product_id}`}
                line={line}
                product={catalogue.product(line.product_id)}
                estimate={estimate.lines[index]}
                onChange={(changed) => edit({ details: order.details.with(index, changed) })}
                onRemove={() => edit({ details: order.details.toSpliced(index, 1) })}
              />
            ))}
            {estimate.gifts.map(({ id, name, unit, quantity }) => (
              <Typography key={id} color="success">
                {translate('fields.promotion_gift')}: {formatMilli(quantity)} {unit} {name}
              </Typography>
            ))}
            <Finder
              isOpen={agent !== undefined && order.details.length === 0}
              label={translate('road.find_product')}
              find={find}
              detailOf={({ code }) => code}
              onPick={add}
            />
            <TextBox
              label={translate('fields.note')}
              html={{ maxLength: LIMITS.note }}
              value={order.note}
              onChange={(note) => edit({ note })}
            />
          </Stack>
        </Section>
      </Stack>
      <BottomBar>
        <Box sx={{ flexGrow: 1 }}>
          <Typography variant="body2" color="textSecondary">
            {translate('fields.total')}
            {estimate.discount > 0 &&
              ` · ${translate('fields.discount_amount')} ${formatMoney(estimate.discount)}`}
          </Typography>
          <Typography sx={{ fontSize: '1.25rem', fontWeight: 700 }}>{formatMoney(estimate.total)}</Typography>
        </Box>
        <Button
          variant="contained"
          disabled={!agent || !isComplete}
          loading={save.isPending}
          onClick={() => agent && save.mutate(agent.name)}
        >
          {translate('actions.save')}
        </Button>
      </BottomBar>
    </Box>
  );
}
