import Add from '@mui/icons-material/Add';
import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney } from '../../../../domain/money';
import { formatQuantity } from '../../../../domain/quantity';
import { VAT_NOT_SUBJECT } from '../../../../domain/totals';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { QuickCreateDialog } from '../../../schema/form/QuickCreateDialog';
import { EditRecordDialog } from '../../../schema/form/RecordDialog';
import { vatLabel } from '../../../ui/choices';
import { DialogButton } from '../../../ui/DialogButton';
import { PickerBox } from '../../../ui/inputs/PickerBox';
import { SelectBox } from '../../../ui/inputs/SelectBox';

export type Preview = Schemas['InvoicePreview'];
type Line = Preview['lines'][number];

/** Null for a line that is not goods. */
export type Choice = { product_id: number; unit?: string } | null;

const FOUND_BY = {
  choice: 'bills.import.by.choice',
  memory: 'bills.import.by.memory',
  code: 'bills.import.by.code',
  name: 'bills.import.by.name',
};

const LINK = { variant: 'text', size: 'small' } as const;

export function isSettled({ is_goods, match }: Line): boolean {
  return !is_goods || Boolean(match?.unit);
}

/** What the invoice says, beside what it is in the store. */
function Row({ name, facts, children }: { name: string; facts: unknown[]; children: ReactNode }): ReactNode {
  return (
    <Box
      role="group"
      aria-label={name}
      sx={{ display: 'grid', gridTemplateColumns: { xs: '1fr', sm: '2fr 3fr' }, columnGap: 2, rowGap: 1.5 }}
    >
      <Box sx={{ overflowWrap: 'anywhere' }}>
        <Typography sx={{ fontWeight: 600 }}>{name}</Typography>
        <Typography variant="body2" color="textSecondary">
          {facts.filter(Boolean).join(' · ')}
        </Typography>
      </Box>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          alignContent: 'start',
          columnGap: 1,
          rowGap: 0.5,
        }}
      >
        {children}
      </Box>
    </Box>
  );
}

export function SellerRow(props: {
  invoice: Preview;
  storeId: number;
  choose: (id?: number) => void;
}): ReactNode {
  const { invoice, storeId, choose } = props;
  const { seller, supplier_id } = invoice;
  const translate = useTranslate();
  const { can } = useAccess();
  return (
    <Row name={seller.name} facts={[seller.tax_code, seller.address]}>
      <PickerBox
        source="/common/get-supplier-options"
        query={{ store_id: storeId }}
        label={translate('fields.supplier_id')}
        required
        value={supplier_id}
        onChange={(id) => choose(id ?? undefined)}
      />
      {supplier_id === null && can('supplier-create') && (
        <DialogButton label={translate('resources.suppliers.create')} icon={<Add />} {...LINK}>
          {(onClose) => (
            <QuickCreateDialog
              resource="suppliers"
              fields={['name', 'tax', 'phone', 'address']}
              preset={{
                name: seller.name,
                tax: seller.tax_code,
                phone: seller.phone,
                address: seller.address,
              }}
              onSaved={({ id }) => choose(id)}
              {...{ storeId, onClose }}
            />
          )}
        </DialogButton>
      )}
    </Row>
  );
}

interface LineProps {
  line: Line;
  storeId: number;
  choose: (choice: Choice | undefined) => void;
}

function ProductChoice({ line, storeId, choose }: LineProps): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const { match, name, unit, vat } = line;
  return (
    <>
      <Box sx={{ display: 'flex', gap: 1, width: '100%' }}>
        <PickerBox
          source="/common/get-product-options"
          query={{ store_id: storeId, kind: 'goods' }}
          label={translate('fields.product_id')}
          required
          describe={(product) => `${product.code} · ${product.unit}`}
          value={match?.product_id ?? null}
          onChange={(product_id) => choose(product_id === null ? undefined : { product_id })}
        />
        {match && (
          <SelectBox
            label={translate('fields.unit')}
            required
            choices={match.units.map((own) => ({ value: own, label: own }))}
            value={match.unit}
            onChange={(chosen) => choose({ product_id: match.product_id, unit: String(chosen) })}
            sx={{ flex: '0 0 144px' }}
          />
        )}
      </Box>
      {match && (
        <Typography variant="body2" color={match.unit ? 'textSecondary' : 'warning'} sx={{ mr: 'auto' }}>
          {translate(match.unit ? FOUND_BY[match.found_by] : 'bills.import.which_unit', { unit })}
        </Typography>
      )}
      {match && !match.unit && can('product-update') && (
        <DialogButton label={translate('bills.import.add_unit')} icon={<Add />} {...LINK}>
          {(onClose) => (
            <EditRecordDialog
              resource="products"
              section="fields.alt_units"
              id={match.product_id}
              onClose={onClose}
            />
          )}
        </DialogButton>
      )}
      {can('product-create') && (!match || match.found_by === 'code') && (
        <DialogButton label={translate('bills.import.add_product')} icon={<Add />} {...LINK}>
          {(onClose) => (
            <QuickCreateDialog
              resource="products"
              fields={['name', 'unit', 'price', 'vat', 'tracks_lots']}
              preset={{ name, unit, ...((vat > 0 || vat === VAT_NOT_SUBJECT) && { vat }) }}
              onSaved={({ id }) => choose({ product_id: id })}
              {...{ storeId, onClose }}
            />
          )}
        </DialogButton>
      )}
      {match?.found_by !== 'name' && (
        <Button {...LINK} onClick={() => choose(null)}>
          {translate('bills.import.not_goods')}
        </Button>
      )}
    </>
  );
}

export function LineRow(props: LineProps): ReactNode {
  const translate = useTranslate();
  const { name, code, quantity, unit, amount, vat, is_goods } = props.line;
  const counted = quantity > 0 && `${formatQuantity(quantity)} ${unit}`;
  return (
    <Row name={name} facts={[code, counted, formatMoney(amount), vat !== 0 && translate(vatLabel(vat))]}>
      {is_goods ? (
        <ProductChoice {...props} />
      ) : (
        <Typography color="textSecondary">{translate('bills.import.shared')}</Typography>
      )}
      {!is_goods && counted && (
        <Button {...LINK} onClick={() => props.choose(undefined)}>
          {translate('actions.edit')}
        </Button>
      )}
    </Row>
  );
}
