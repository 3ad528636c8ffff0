/** The rows of a matrix, without their zeros. Row i has the entries from `starts[i]` up to `starts[i + 1]`. */
export interface SparseRows {
  readonly starts: Int32Array;
  readonly columns: Int32Array;
  readonly values: Float64Array;
}

export function buildSparseRows(
  rowCount: number,
  columnCount: number,
  getValue: (rowIndex: number, columnIndex: number) => number,
): SparseRows {
  const starts = new Int32Array(rowCount + 1);
  const columns = new Int32Array(rowCount * columnCount);
  const values = new Float64Array(rowCount * columnCount);
  let entry = 0;
  for (let rowIndex = 0; rowIndex < rowCount; rowIndex++) {
    for (let columnIndex = 0; columnIndex < columnCount; columnIndex++) {
      const value = getValue(rowIndex, columnIndex);
      if (value === 0) continue;
      columns[entry] = columnIndex;
      values[entry++] = value;
    }
    starts[rowIndex + 1] = entry;
  }
  return { starts, columns, values };
}

export const dropRows = ({ starts, columns, values }: SparseRows, rowCount: number): SparseRows => ({
  starts: starts.subarray(rowCount),
  columns,
  values,
});

/** Returns the product of a row and the vector that starts at `offset` in `vectors`. */
export function multiplyRow(rows: SparseRows, rowIndex: number, vectors: Float64Array, offset = 0): number {
  const { starts, columns, values } = rows;
  let product = 0;
  for (let entry = starts[rowIndex], end = starts[rowIndex + 1]; entry < end; entry++)
    product += values[entry] * vectors[offset + columns[entry]];
  return product;
}

/** Returns the index of the first row with the least product with `vector`, or -1 if no product is below `bound`. */
export function findLeastRow({ starts, columns, values }: SparseRows, vector: Float64Array, bound: number): number {
  let minProduct = bound;
  let leastIndex = -1;
  for (let rowIndex = 0, entry = starts[0]; rowIndex < starts.length - 1; rowIndex++) {
    let product = 0;
    for (const end = starts[rowIndex + 1]; entry < end; entry++) product += values[entry] * vector[columns[entry]];
    if (product >= minProduct) continue;
    minProduct = product;
    leastIndex = rowIndex;
  }
  return leastIndex;
}
