import type * as vi from '../vi/backups';

export const messages: typeof vi.messages = {
  backups: {
    name: '备份',
    take: '立即备份',
    download: '下载备份',
    empty: '暂无备份',
    time: '时间',
    kind: '类型',
    size: '大小',
    file: '文件',
    kinds: {
      daily: '每日',
      manual: '手动',
      upgrade: '升级前',
    },
    overdue: '最新的备份创建于 %{time}。请立即备份，并检查磁盘空间。',
    about: '保护数据安全',
    schedule: 'Sokho 每天以及每次升级数据前自动备份，不影响销售。每类保留份数：%{keep}。',
    no_schedule: '每日备份已关闭。每类保留份数：%{keep}。',
    keep_elsewhere:
      '磁盘损坏时，其中的备份也会丢失：请经常下载一份并存放在别处。文件包含所有门店的数据，请妥善保管。',
    restoring: '如需恢复，请停止 Sokho，然后在服务器上对该文件运行“sokho restore”。',
    postgres: '此系统使用 PostgreSQL，由服务器管理员用 pg_dump 备份。',
    export_store: '导出全部数据',
  },
};
