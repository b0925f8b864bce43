import type * as vi from '../vi/backups';

export const messages: typeof vi.messages = {
  backups: {
    name: 'バックアップ',
    take: '今すぐバックアップ',
    download: 'バックアップをダウンロード',
    empty: 'バックアップはまだありません',
    time: '日時',
    kind: '種類',
    size: 'サイズ',
    file: 'ファイル',
    kinds: {
      daily: '毎日',
      manual: '手動',
      upgrade: '更新前',
    },
    overdue:
      '最新のバックアップは %{time} のものです。今すぐバックアップし、ディスクの空き容量を確認してください。',
    about: 'データを守るために',
    schedule: 'Sokho は販売を止めずに、毎日とデータ更新の前にバックアップします。種類ごとの保存数：%{keep}。',
    no_schedule: '毎日のバックアップは無効です。種類ごとの保存数：%{keep}。',
    keep_elsewhere:
      'ディスクが故障するとバックアップも失われます。こまめにダウンロードして別の場所に保管してください。ファイルには全店舗のデータが含まれるため、取り扱いにご注意ください。',
    restoring: '復元するには、Sokho を停止し、サーバーでファイルを指定して「sokho restore」を実行します。',
    postgres: 'この環境は PostgreSQL を使用しています。サーバーの管理者が pg_dump でバックアップします。',
    export_store: '全データをエクスポート',
  },
};
