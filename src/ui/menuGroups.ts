import AccountBalanceWalletOutlined from '@mui/icons-material/AccountBalanceWalletOutlined';
import BalanceOutlined from '@mui/icons-material/BalanceOutlined';
import InsightsOutlined from '@mui/icons-material/InsightsOutlined';
import LocalShippingOutlined from '@mui/icons-material/LocalShippingOutlined';
import ReceiptLongOutlined from '@mui/icons-material/ReceiptLongOutlined';
import SellOutlined from '@mui/icons-material/SellOutlined';
import SettingsOutlined from '@mui/icons-material/SettingsOutlined';
import WarehouseOutlined from '@mui/icons-material/WarehouseOutlined';

/** The menu's headings. A page names the one that it stands under. One inside another is a single entry, whose pages are tabs. */
export const MENU_GROUPS = {
  orders: { order: 20, icon: ReceiptLongOutlined },
  products: { order: 52, icon: SellOutlined },
  master_lists: { order: 60, group: 'products' },
  buying: { order: 55, icon: LocalShippingOutlined },
  warehouse: { order: 60, icon: WarehouseOutlined },
  containers: { order: 90, group: 'warehouse' },
  abilities: { order: 70, icon: AccountBalanceWalletOutlined },
  debt: { order: 80, icon: BalanceOutlined },
  reports: { order: 90, icon: InsightsOutlined },
  sales_force: { order: 50, group: 'reports' },
  taxes: { order: 60, group: 'reports' },
  settings: { order: 150, icon: SettingsOutlined },
  accounts: { order: 30, group: 'settings' },
  connections: { order: 58, group: 'settings' },
  system: { order: 90, group: 'settings' },
};

export type MenuGroup = keyof typeof MENU_GROUPS;
