// The package ships no types. Its parser is used alone, since the archive is already open for its list of libraries.
declare module '@devicefarmer/adbkit-apkreader/lib/apkreader/parser/manifest.js' {
  export default class ManifestParser {
    constructor(binaryXml: Buffer);
    parse(): unknown;
  }
}
