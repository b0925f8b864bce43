import AddShoppingCart from '@mui/icons-material/AddShoppingCart';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext, useTranslate } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { useAccess } from '../../../providers/access';
import type { BodyOf, Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { useAction } from '../../../providers/useApi';
import { DialogButton } from '../../../ui/DialogButton';
import { FormDialog } from '../../../ui/form/FormDialog';
import { PickerInput } from '../../../ui/form/PickerInput';
import { useEditor } from '../../../ui/form/useEditor';
import { useListedStore } from '../../../ui/shownStore';
import { during, listPath } from '../../../editor/links/listPath';
import { DOCUMENT_SCREENS } from '../../../kinds';

type Ordering = Omit<BodyOf<'/purchase-orders/suggestions'>, 'store_id'>;
type Drafted = { data: Schemas['PurchaseOrderRow'][]; message: string };

/** Makes the drafts, and then shows the only one or the list of them. */
function useOrdering(): { order: (ordering: Ordering) => Promise<Drafted>; show: (made: Drafted) => void } {
  const translate = useTranslate();
  const navigate = useNavigate();
  const store_id = useListedStore();
  const screens = DOCUMENT_SCREENS.purchase_order;
  return {
    async order(ordering) {
      const { data } = await dataProvider.act('/purchase-orders/suggestions', {
        body: { ...ordering, store_id },
      });
      const codes = data.map(({ code }) => code).join(', ');
      return { data, message: translate('resources.suggestions.ordered', { codes }) };
    },
    show({ data: [first, second] }) {
      const drafts = listPath(screens.listPath, { store_id, status: 'draft', ...during() });
      void navigate(first && !second ? `${screens.editorPath}/${first.id}` : drafts);
    },
  };
}

function OrderButton({ label, ordering }: { label: string; ordering: Ordering }): ReactNode {
  const { order, show } = useOrdering();
  const { mutate, isPending } = useAction(order, show);
  return (
    <Button
      variant="contained"
      startIcon={<AddShoppingCart />}
      loading={isPending}
      onClick={() => mutate(ordering)}
    >
      {useTranslate()(label)}
    </Button>
  );
}

/** Every row of the list as it is filtered, on any page. */
export function OrderAll(): ReactNode {
  const { total, filterValues } = useListContext();
  const idOf = (name: string): number | undefined => Number(filterValues[name]) || undefined;
  if (!useAccess().can('inventory-create') || !total) return null;
  const filter = {
    name: filterValues.name,
    category_id: idOf('category_id'),
    supplier_id: idOf('supplier_id'),
  };
  return <OrderButton label="resources.suggestions.order_all" ordering={{ filter }} />;
}

function OtherSupplierDialog({ product_ids, onClose }: Ordering & { onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const { order, show } = useOrdering();
  const editor = useEditor({ defaultValues: { store_id: useListedStore(), supplier_id: null } });
  return (
    <FormDialog
      size="small"
      title={translate('resources.suggestions.order_from')}
      submitLabel={translate('resources.purchase_orders.create')}
      onSubmit={editor.submit(({ supplier_id }) => order({ product_ids, supplier_id }), show)}
      {...{ editor, onClose }}
    >
      <PickerInput name="supplier_id" source="/common/get-supplier-options" required autoFocus />
    </FormDialog>
  );
}

export function OrderChosen({ records }: { records: { id: number }[] }): ReactNode {
  const product_ids = records.map(({ id }) => id);
  return (
    <>
      <OrderButton label="resources.suggestions.order_chosen" ordering={{ product_ids }} />
      <DialogButton label={useTranslate()('resources.suggestions.order_from')}>
        {(onClose) => <OtherSupplierDialog {...{ product_ids, onClose }} />}
      </DialogButton>
    </>
  );
}
