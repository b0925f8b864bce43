import Check from '@mui/icons-material/Check';
import { Divider, MenuItem, MenuList, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useNotify, useTranslate } from 'react-admin';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { useAction, useApiQuery } from '../../../providers/useApi';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { useFilteredStore } from '../../../ui/shownStore';
import { Loaded } from '../../../ui/states';
import { COLUMNS } from '../columns';
import { ViewNameDialog } from './ViewNameDialog';
import { isOutdated, namesRecord, queryOf, SAVED, viewsKeyOf, withView, type ViewsProps } from './viewQuery';

type View = Schemas['SavedView'];

interface ViewsMenuProps extends ViewsProps {
  open: View | undefined;
  isChanged: boolean;
  onClose: () => void;
}

export function ViewsMenu({ list, columns, state, open, isChanged, onClose }: ViewsMenuProps): ReactNode {
  const [held, hold] = state;
  const translate = useTranslate();
  const notify = useNotify();
  const access = useAccess();
  const store = useFilteredStore();
  const saved = useApiQuery('/saved-views');
  const [asked, ask] = useState<'create' | 'rename' | 'delete'>();
  const key = viewsKeyOf(list);
  const path = { id: open?.id ?? 0 };

  const onScreen = queryOf(list, access, held);
  onScreen.set(COLUMNS, columns.choice);
  if (store && access.isMultiStore && namesRecord(list, onScreen)) onScreen.set('store_id', String(store.id));
  const query = String(onScreen);

  function show(view?: View): void {
    const next = withView(list, access, held, view?.query ?? '');
    if (open?.query.includes('store_id=') && !view?.query.includes('store_id=')) next.delete('store_id');
    if (view) next.set(SAVED, String(view.id));
    if (view && isOutdated(list, access, view.query))
      notify('views.outdated', { type: 'warning', multiLine: true });
    hold(next);
    onClose();
  }

  const update = useAction(
    () => dataProvider.put('/saved-views/{id}', { path, body: { query } }),
    ({ data }) => show(data),
  );
  const remove = useAction(
    () => dataProvider.remove('/saved-views/{id}', { path }),
    () => show(),
  );

  const entry = (view?: View): ReactNode => (
    <MenuItem
      key={view?.id ?? 0}
      role="menuitemradio"
      aria-checked={view?.id === open?.id}
      selected={view?.id === open?.id}
      onClick={() => show(view)}
      sx={{ justifyContent: 'space-between', gap: 1, whiteSpace: 'normal', overflowWrap: 'anywhere' }}
    >
      {view?.name ?? translate('views.standard')}
      {view?.id === open?.id && <Check fontSize="small" color="primary" />}
    </MenuItem>
  );
  const command = (label: string, onClick: () => void): ReactNode => (
    <MenuItem onClick={onClick}>{translate(label)}</MenuItem>
  );

  return (
    <>
      <Loaded query={saved}>
        {({ data }) => {
          const views = data.filter((view) => view.list === key);
          return (
            <>
              {views.length === 0 && (
                <Typography variant="body2" color="textSecondary" sx={{ px: 2, pt: 1.5, pb: 0.5 }}>
                  {translate('views.hint')}
                </Typography>
              )}
              <MenuList autoFocusItem sx={{ p: 0.5 }}>
                {views.length > 0 && [entry(), ...views.map(entry), <Divider key="end" component="li" />]}
                {isChanged && command('views.update', () => update.mutate())}
                {command('views.create', () => ask('create'))}
                {open && command('views.rename', () => ask('rename'))}
                {open && command('fields.delete', () => ask('delete'))}
              </MenuList>
            </>
          );
        }}
      </Loaded>
      {asked === 'create' && (
        <ViewNameDialog
          title={translate('views.create')}
          name=""
          save={(name, idempotencyKey) =>
            dataProvider.act('/saved-views', { body: { list: key, name, query }, idempotencyKey })
          }
          onSaved={({ data }) => show(data)}
          onClose={onClose}
        />
      )}
      {asked === 'rename' && open && (
        <ViewNameDialog
          title={translate('views.rename')}
          name={open.name}
          save={(name) => dataProvider.put('/saved-views/{id}', { path, body: { name } })}
          onSaved={onClose}
          onClose={onClose}
        />
      )}
      {asked === 'delete' && open && (
        <ConfirmDialog
          danger
          title={translate('list.delete_named', { name: open.name })}
          message={translate('views.delete_note')}
          confirmLabel={translate('fields.delete')}
          busy={remove.isPending}
          onConfirm={remove.mutate}
          onClose={onClose}
        />
      )}
    </>
  );
}
