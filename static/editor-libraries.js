// Loads CodeMirror and fflate as npm publishes them, each file checked against its pinned hash.
//
// The files import each other by their packages' names. Only an import map could tell a browser where those are, and the
// content security policy forbids one. So each file is imported from a blob, with the names replaced.

const IMPORT = /^((?:import|export) [^\n]* from )['"]([^'"]+)['"];?$/gm;

let loading;

export async function download(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
  return response;
}

async function blobsFrom(folder) {
  const pins = await (await download(new URL("editor-libraries.json", import.meta.url))).json();
  const read = async ({ name, version, file, integrity }) => (await download(`${folder}${name}@${version}/${file}`, { integrity })).text();
  const sources = await Promise.all(pins.map(read));
  const blobs = new Map();
  // Each package is listed after those that it imports.
  pins.forEach(({ name }, index) => {
    const source = sources[index].replace(IMPORT, (_, start, imported) => `${start}"${blobs.get(imported)}";`);
    blobs.set(name, URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  });
  return blobs;
}

/** All that these packages export, in one object. `folder` is the address of the packages. */
export async function load(folder, ...names) {
  const blobs = await (loading ??= blobsFrom(folder).catch((error) => {
    loading = null;
    throw error;
  }));
  return Object.assign({}, ...(await Promise.all(names.map((name) => import(blobs.get(name))))));
}
