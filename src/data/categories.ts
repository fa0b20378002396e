// A column of categories is read as a column of 0 and 1 for each, named as in colour=red.

export const categoryName = (column: string, category: string) => `${column}=${category}`;

/** The column that a name is a category of, if it is one. */
export const columnOfCategory = (name: string) => /^(.+?)=./s.exec(name)?.[1];
