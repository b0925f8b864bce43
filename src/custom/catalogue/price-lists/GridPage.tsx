import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useNotify, useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useParams } from 'react-router-dom';
import { hasStatus } from '../../../providers/apiError';
import { dataProvider } from '../../../providers/dataProvider';
import { refreshData } from '../../../providers/queryClient';
import { useApiQuery } from '../../../providers/useApi';
import { ListView } from '../../../schema/DataList';
import { defineList } from '../../../schema/define';
import { choice, named, search } from '../../../schema/fields';
import { useListParamsInUrl } from '../../../schema/list/listParams';
import { BottomBar } from '../../../ui/BottomBar';
import { EditorForm, FormNotices } from '../../../ui/form/EditorForm';
import { useEditor, type Editor, type SubmitHandler } from '../../../ui/form/useEditor';
import { useFilteredStore, usePageStore } from '../../../ui/shownStore';
import { ErrorState, LoadingState } from '../../../ui/states';
import type { PriceList } from './cells';
import type { GridValues } from './edits';
import { GridHeader } from './GridHeader';
import { GridRows, ShownList } from './GridRows';

const grid = defineList({
  name: 'price_grid',
  texts: 'price_grid',
  api: { list: '/price-lists/products', export: '/price-lists/export-rows' },
  // Those that can be turned off. `GridRows` draws them.
  columns: [
    { name: 'unit_cost', label: 'fields.cost_price', render: () => null },
    { name: 'list_price', label: 'fields.sale_price', render: () => null },
  ],
  filters: {
    name: search({ label: 'resources.products.search' }),
    category_id: named('/categories'),
    brand_id: named('/brands'),
    is_listed: choice(
      [
        { value: 1, label: 'price_grid.listed' },
        { value: 0, label: 'price_grid.unlisted' },
      ],
      { label: 'fields.listed_price' },
    ),
  },
  fixed: { sort_by: 'name' },
});

function SaveBar({ editor }: { editor: Editor<GridValues> }): ReactNode {
  const translate = useTranslate();
  const total = useWatch<GridValues, 'edits'>({ name: 'edits' }).length;
  return (
    total > 0 && (
      <BottomBar>
        <Typography role="status" sx={{ flex: 1 }}>
          {translate('price_grid.unsaved', { total })}
        </Typography>
        <Button color="secondary" disabled={editor.isSaving} onClick={() => editor.reset()}>
          {translate('form.discard')}
        </Button>
        <Button type="submit" variant="contained" loading={editor.isSaving}>
          {translate('actions.save')}
        </Button>
      </BottomBar>
    )
  );
}

function Grid({ list }: { list: PriceList }): ReactNode {
  const { id, store_id, version } = list;
  const notify = useNotify();
  const state = useListParamsInUrl();
  const editor = useEditor<GridValues>({
    defaultValues: { edits: [] },
    draft: `price_grid.${id}.${store_id}`,
  });
  usePageStore(store_id, '/price-lists');

  const save: SubmitHandler = async (event) => {
    event?.preventDefault();
    const edits = editor.form.getValues('edits');
    // Its cell may be on another page, so the warning names it.
    const bad = edits.find(({ price }) => price === 'unreadable' || Number(price) < 0);
    if (bad)
      return notify('resources.assignments.needs_price', {
        type: 'warning',
        messageArgs: { name: bad.name },
      });
    if (edits.length === 0) return;
    const rows = edits.map(({ price, ...edit }) => ({
      ...edit,
      price: price === null ? null : Number(price),
    }));
    const sent = new Set(edits.map((edit) => JSON.stringify(edit)));
    await editor.submit(
      () =>
        dataProvider
          .put('/price-lists/{id}/rows', { path: { id }, body: { store_id, version, rows } })
          .catch((error: unknown) => {
            if (hasStatus(error, 409)) refreshData();
            throw error;
          }),
      () => {
        const typedMeanwhile = editor.form
          .getValues('edits')
          .filter((edit) => !sent.has(JSON.stringify(edit)));
        editor.reset({ edits: [] });
        editor.form.setValue('edits', typedMeanwhile);
      },
    )(event);
  };

  return (
    <EditorForm editor={editor} onSubmit={save}>
      <ShownList value={list}>
        <div
          onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && void save(event)}
        >
          <ListView
            {...{ state }}
            list={grid}
            filter={{ price_list_id: id, store_id }}
            Rows={GridRows}
            header={
              <>
                <GridHeader list={list} />
                <FormNotices editor={editor} />
              </>
            }
          />
        </div>
      </ShownList>
      <SaveBar editor={editor} />
    </EditorForm>
  );
}

/** A list's prices beside the catalogue, a page at a time. */
export function GridPage(): ReactNode {
  const { data, error, refetch } = useApiQuery('/price-lists/{id}/head', {
    path: { id: Number(useParams().id) },
    query: { store_id: useFilteredStore()?.id },
  });
  if (data) return <Grid key={`${data.data.id} ${data.data.store_id}`} list={data.data} />;
  return error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />;
}
