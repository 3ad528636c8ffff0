/** The files of `resources/samples`, which are loaded on demand. */
const sampleLoaders = import.meta.glob<string>('../../resources/samples/*', { query: '?raw', import: 'default' });

export const loadSampleFile = async (fileName: string): Promise<File> =>
  new File([await sampleLoaders[`../../resources/samples/${fileName}`]()], fileName);
