declare module "virtual:pyodide-files" {
  const files: readonly { name: string; url: string; bytes: number }[];
  export default files;
}
