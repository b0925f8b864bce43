import AddBusinessOutlined from '@mui/icons-material/AddBusinessOutlined';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { businessesOf, useAccess } from '../../../providers/access';
import { useApiQuery } from '../../../providers/useApi';
import { text } from '../../../schema/fields';
import { RecordDialog } from '../../../schema/form/RecordDialog';
import { useDeclaration } from '../../../schema/form/useRecordForm';
import type { FormOptions } from '../../../schema/types';
import { DialogButton } from '../../../ui/DialogButton';
import { useListedStore } from '../../../ui/shownStore';

const TEXTS = 'resources.businesses.branch';
const FROM = text({ readOnly: true, wide: true, hint: `${TEXTS}.hint` });
const SECTIONS: FormOptions['sections'] = [
  { fields: ['name', 'phone', 'address', 'branch_of'] },
  { title: `${TEXTS}.legal`, fields: ['business_name', 'is_company', 'supplier_tax_code', 'email'] },
];

function BranchDialog({ fromId, onClose }: { fromId: number; onClose: () => void }): ReactNode {
  const resource = useDeclaration('stores');
  const from = useApiQuery('/stores/{id}', { path: { id: fromId } }).data?.data;
  if (!from) return null;
  const { phone, business_name, is_company, supplier_tax_code, email } = from;
  return (
    <RecordDialog
      {...{ resource, onClose }}
      list={{
        name: 'stores',
        texts: TEXTS,
        storeFilter: false,
        fields: { ...resource.fields, branch_of: FROM },
      }}
      form={{ sections: SECTIONS, fixed: { branch_of: fromId } }}
      preset={{ branch_of: from.name, phone, business_name, is_company, supplier_tax_code, email }}
    />
  );
}

/** Opens a branch of the store in the header, or else of the home store. */
export function BranchButton(): ReactNode {
  const translate = useTranslate();
  const fromId = useListedStore();
  const [business] = businessesOf(useAccess().user, fromId);
  return (
    business?.is_editable && (
      <DialogButton label={translate(`${TEXTS}.create`)} icon={<AddBusinessOutlined />}>
        {(onClose) => <BranchDialog {...{ fromId, onClose }} />}
      </DialogButton>
    )
  );
}
