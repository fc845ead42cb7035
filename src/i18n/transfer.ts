/** The two buttons on the first screen. Their dialogs' words load with the dialogs. */
export const transferWords = {
  en: {
    import: 'Import',
    export: 'Export',
    bringIn: 'Bring patterns in',
    takeOut: 'Take results out',
    drop: 'Drop files to preview their patterns',
  },
  uk: {
    import: 'Імпорт',
    export: 'Експорт',
    bringIn: 'Імпорт образів',
    takeOut: 'Експорт результатів',
    drop: 'Відпустіть файли, щоб переглянути образи',
  },
  ru: {
    import: 'Импорт',
    export: 'Экспорт',
    bringIn: 'Импорт образов',
    takeOut: 'Экспорт результатов',
    drop: 'Отпустите файлы, чтобы просмотреть образы',
  },
};
