import { Button, Stack, Typography } from '@mui/material';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { formatQuantity } from '../../../../domain/quantity';
import { hasStatus } from '../../../providers/apiError';
import type { BodyOf, Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { newIdempotencyKey, readDraft, removeDraft, writeDraft } from '../../../providers/drafts';
import { refreshData } from '../../../providers/queryClient';
import type { User } from '../../../providers/session';
import { followTask } from '../../../providers/tasks';
import { useToast } from '../../../providers/useApi';
import { BottomBar } from '../../../ui/BottomBar';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { Loaded } from '../../../ui/states';
import { StatStrip } from '../../../ui/StatStrip';
import { ClashList } from './ClashList';
import { countsWith, settlementsOf, type Choices } from './settling';

type Plan = Schemas['JoinPlan'];
type Terms = Omit<BodyOf<'/stores/{id}/join'>, 'store_id'>;

const RECORDS = ['matched_products', 'added_products', 'matched_parties', 'added_parties'] as const;
const LOSSES = ['new_codes', 'removed_barcodes'] as const;

function Counts({ plan }: { plan: Plan }): ReactNode {
  const translate = useTranslate();
  return (
    <StatStrip
      stats={RECORDS.map((name) => ({
        label: translate(`fields.${name}`),
        value: formatQuantity(plan[name]),
      }))}
    />
  );
}

function Outcome({ plan }: { plan: Plan }): ReactNode {
  const translate = useTranslate();
  return (
    <Stack spacing={0.75}>
      {[...RECORDS, ...LOSSES].map((name) => (
        <Typography key={name} sx={{ display: 'flex', justifyContent: 'space-between', gap: 2 }}>
          {translate(`fields.${name}`)} <b>{formatQuantity(plan[name])}</b>
        </Typography>
      ))}
      <Typography color="textSecondary" sx={{ pt: 1 }}>
        {translate('joining.for_good')}
      </Typography>
    </Stack>
  );
}

/** What a join would do, the choices that it leaves, and the join itself. */
export function JoinPreview({ joining, kept }: Record<'joining' | 'kept', User['store']>): ReactNode {
  const translate = useTranslate();
  const navigate = useNavigate();
  const toast = useToast();
  const names = { joining: joining.name, kept: kept.name };
  const draft = `join.${joining.id}.${kept.id}`;
  const [choices, setChoices] = useState(() => readDraft<Choices>(draft)?.values ?? {});
  const send = (terms: Terms, idempotencyKey?: string) =>
    dataProvider.act('/stores/{id}/join', {
      path: { id: joining.id },
      body: { store_id: kept.id, ...terms },
      idempotencyKey,
    });

  // Static, since it is too slow to be read again after every write.
  const preview = useQuery({
    queryKey: [draft],
    queryFn: async () => (await send({ dry_run: true })).data,
    staleTime: 'static',
    gcTime: 0,
    structuralSharing: false,
  });
  function onError(error: unknown): void {
    toast.failure(error);
    if (hasStatus(error, 409)) void preview.refetch();
  }
  const review = useMutation({
    async mutationFn({ clashes, fingerprint }: Plan) {
      const terms = { fingerprint, settlements: settlementsOf(clashes, choices) };
      return { terms, key: newIdempotencyKey(), plan: (await send({ ...terms, dry_run: true })).data };
    },
    onError,
  });
  const join = useMutation({
    mutationFn: ({ terms, key }: NonNullable<typeof review.data>) => followTask(send(terms, key)),
    onSuccess() {
      removeDraft(draft);
      toast.success({ message: translate('joining.done', names) });
      void navigate('/settings/business');
      refreshData();
    },
    onError(error) {
      if (hasStatus(error, 409, 422)) review.reset();
      onError(error);
    },
  });

  function choose(values: Choices): void {
    setChoices(values);
    writeDraft(draft, { values, idempotencyKey: '' });
  }

  const reviewed = review.data;
  return (
    <Loaded query={preview}>
      {(plan) => (
        <div>
          <Counts plan={countsWith(plan, choices)} />
          {plan.clashes.length > 0 && (
            <ClashList clashes={plan.clashes} {...{ names, choices }} onChange={choose} />
          )}
          <BottomBar>
            <Typography color="textSecondary" sx={{ flex: '1 1 140px' }}>
              {plan.clashes.length === 0
                ? translate('joining.no_clashes')
                : translate('joining.chosen', { count: formatQuantity(Object.keys(choices).length) })}
            </Typography>
            <Button
              variant="contained"
              loading={review.isPending || preview.isFetching}
              onClick={() => review.mutate(plan)}
            >
              {translate('joining.review')}
            </Button>
          </BottomBar>
          {reviewed && (
            <ConfirmDialog
              danger
              title={translate('joining.confirm', names)}
              message={<Outcome plan={reviewed.plan} />}
              confirmLabel={translate('joining.title')}
              busy={join.isPending}
              onConfirm={() => join.mutate(reviewed)}
              onClose={() => join.isPending || review.reset()}
            />
          )}
        </div>
      )}
    </Loaded>
  );
}
