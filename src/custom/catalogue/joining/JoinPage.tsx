import { Card, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { joinableStores, useAccess } from '../../../providers/access';
import { SelectBox } from '../../../ui/inputs/SelectBox';
import { PageHeader } from '../../../ui/PageHeader';
import { FieldGrid, Section } from '../../../ui/Section';
import { usePageStore } from '../../../ui/shownStore';
import { EmptyState } from '../../../ui/states';
import { useUrlState } from '../../../ui/useUrlState';
import { JoinPreview } from './JoinPreview';

export function JoinPage(): ReactNode {
  const translate = useTranslate();
  const access = useAccess();
  const [params, change] = useUrlState();
  usePageStore('all');
  const stores = joinableStores(access);
  const named = (side: string) => stores.find(({ id }) => String(id) === params.get(side));
  const kept = named('kept') ?? stores.find(({ id }) => id === access.user.store_id) ?? stores[0];
  const others = stores.filter(({ business_id }) => business_id !== kept?.business_id);
  const joining = others.find((store) => store === named('joining') || others.length === 1);
  const asChoices = (some: typeof stores) => some.map(({ id, name }) => ({ value: id, label: name }));

  return (
    <>
      <PageHeader title={translate('joining.title')} back="/settings/business" />
      {kept ? (
        <Stack spacing={2}>
          <Section>
            <Typography color="textSecondary" sx={{ mb: 2.5 }}>
              {translate('joining.hint')}
            </Typography>
            <FieldGrid>
              <SelectBox
                label={translate('joining.joining_store')}
                choices={asChoices(others)}
                value={joining?.id ?? null}
                onChange={(id) => change({ joining: id })}
              />
              <SelectBox
                label={translate('joining.kept_store')}
                choices={asChoices(stores)}
                value={kept.id}
                onChange={(id) => change({ kept: id })}
              />
            </FieldGrid>
          </Section>
          {joining && <JoinPreview key={`${joining.id} ${kept.id}`} {...{ joining, kept }} />}
        </Stack>
      ) : (
        <Card>
          <EmptyState title={translate('joining.nothing_to_join')} />
        </Card>
      )}
    </>
  );
}
