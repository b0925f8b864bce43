import { Button, DialogContent } from '@mui/material';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Modal } from '../ui/Modal';
import { DataList } from './DataList';
import { useFiltersToSend, useListParamsInUrl } from './list/listParams';
import { isOfSeveralStores } from './list/storeColumn';
import { ListPage } from './ListPage';
import type { Row } from './types';

type MergedRow = Row & { name?: string; item_id?: number; contact_id?: number };

/** A report with `mergesBy`. A row that adds up several stores opens their own rows, which have the links and actions. */
export function MergedListPage(props: ComponentProps<typeof ListPage>): ReactNode {
  const { list, onOpen, rowActions } = props;
  const { name, texts, api, fields, columns, rowLink, mergesBy = 'item_id' } = list;
  const translate = useTranslate();
  const filters = useFiltersToSend(list, useListParamsInUrl()[0]);
  const [opened, setOpened] = useState<MergedRow>();

  const actionsOf: typeof rowActions = (row, onRemoved) =>
    isOfSeveralStores(row) ? (
      <Button size="small" aria-haspopup="dialog" onClick={() => setOpened(row)}>
        {translate('list.by_store')}
      </Button>
    ) : (
      rowActions?.(row, onRemoved)
    );

  return (
    <>
      <ListPage
        {...props}
        list={{ ...list, rowLink: (row: Row) => (isOfSeveralStores(row) ? undefined : rowLink?.(row)) }}
        onOpen={(row) => (isOfSeveralStores(row) ? setOpened(row) : onOpen?.(row))}
        rowActions={rowActions && actionsOf}
      />
      {opened && (
        <Modal title={opened.name ?? ''} size="wide" onClose={() => setOpened(undefined)}>
          <DialogContent>
            <DataList
              withoutToolbar
              list={{ name, texts, fields, columns, rowLink, api }}
              filter={{ ...filters, merged: undefined, [mergesBy]: opened[mergesBy] }}
              {...{ onOpen, rowActions }}
            />
          </DialogContent>
        </Modal>
      )}
    </>
  );
}
