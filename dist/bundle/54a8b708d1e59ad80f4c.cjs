// Runs in a worker thread. For each message, it reads each image as one line of text and posts the glyphs.
const { readFileSync } = require('node:fs');
const { parentPort, workerData } = require('node:worker_threads');
const { gunzipSync } = require('node:zlib');

const LSTM_ONLY = 1;
const SINGLE_LINE = '7';

// What Tesseract prints may quote the picture, which may hold secrets. Its file system is in memory.
const loading = require(workerData.script)({ print() {}, printErr() {}, TesseractProgress() {} });
const readers = new Map();

function readerFor(tesseract, languages) {
  const names = languages.map(({ name }) => name).join('+');
  if (readers.has(names)) return readers.get(names);
  for (const { name, path } of languages) tesseract.FS.writeFile(`${name}.traineddata`, gunzipSync(readFileSync(path)));
  const reader = new tesseract.TessBaseAPI();
  if (reader.Init(null, names, LSTM_ONLY) !== 0) throw new Error(`cannot load ${names}`);
  reader.SetVariable('tessedit_pageseg_mode', SINGLE_LINE);
  reader.SetVariable('tessedit_do_invert', '0');
  readers.set(names, reader);
  return reader;
}

function readLine(tesseract, reader, image) {
  tesseract.FS.writeFile('/input', image);
  reader.SetImageFile(1, 0);
  reader.Recognize(null);
  const { blocks } = JSON.parse(reader.GetJSONText());
  const words = blocks.flatMap((block) => block.paragraphs.flatMap(({ lines }) => lines.flatMap((line) => line.words)));
  return words.flatMap(({ symbols, confidence }) =>
    symbols.map(({ text, bbox }, index) => ({ text, confidence, x: (bbox.x0 + bbox.x1) / 2, startsWord: index === 0 })),
  );
}

parentPort.on('message', async ({ languages, images }) => {
  const tesseract = await loading;
  const reader = readerFor(tesseract, languages);
  parentPort.postMessage(images.map((image) => readLine(tesseract, reader, image)));
});
