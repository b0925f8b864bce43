import AccountBalanceWalletOutlined from '@mui/icons-material/AccountBalanceWalletOutlined';
import CalculateOutlined from '@mui/icons-material/CalculateOutlined';
import BalanceOutlined from '@mui/icons-material/BalanceOutlined';
import ManageAccountsOutlined from '@mui/icons-material/ManageAccountsOutlined';
import PercentOutlined from '@mui/icons-material/PercentOutlined';
import ReceiptLongOutlined from '@mui/icons-material/ReceiptLongOutlined';
import SellOutlined from '@mui/icons-material/SellOutlined';
import SettingsOutlined from '@mui/icons-material/SettingsOutlined';
import WarehouseOutlined from '@mui/icons-material/WarehouseOutlined';

/** The menu's headings. A page names the one that it stands under. */
export const MENU_GROUPS = {
  products: { order: 20, icon: SellOutlined },
  orders: { order: 30, icon: ReceiptLongOutlined },
  warehouse: { order: 60, icon: WarehouseOutlined },
  receipt: { order: 40, group: 'warehouse' },
  delivery: { order: 50, group: 'warehouse' },
  containers: { order: 60, group: 'warehouse' },
  abilities: { order: 70, icon: AccountBalanceWalletOutlined },
  debt: { order: 80, icon: BalanceOutlined },
  taxes: { order: 96, icon: CalculateOutlined },
  sales_force: { order: 92, icon: PercentOutlined },
  accounts: { order: 100, icon: ManageAccountsOutlined },
  settings: { order: 150, icon: SettingsOutlined },
};

export type MenuGroup = keyof typeof MENU_GROUPS;
