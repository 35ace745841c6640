package dothen.dex;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.googlecode.d2j.node.DexClassNode;
import com.googlecode.d2j.node.DexFileNode;
import com.googlecode.d2j.reader.DexFileReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The code of some APKs as JVM classes, each converted when first asked for and kept on disk. */
public final class DexCode {
  private record Place(DexFileReader dex, int index) {}

  final List<Path> apks;
  private final List<DexFileReader> dexes = new ArrayList<>();
  private final Map<String, Place> places = new HashMap<>();
  private final Path cache;
  private Converter converter;

  public DexCode(List<Path> apks) throws IOException {
    this.apks = apks;
    Hasher hash = Hashing.sha256().newHasher();
    for (Path apk : apks) {
      try (ZipFile zip = new ZipFile(apk.toFile())) {
        for (int number = 1; ; number++) {
          ZipEntry entry = zip.getEntry(number == 1 ? "classes.dex" : "classes" + number + ".dex");
          if (entry == null) break;
          byte[] dex = zip.getInputStream(entry).readAllBytes();
          // A dex header holds a digest of the whole file.
          hash.putBytes(dex, 0, 36);
          index(new DexFileReader(dex));
        }
      }
    }
    cache =
        Path.of(System.getProperty("dothen.converted"), hash.hash().toString().substring(0, 24));
    removeAbandonedDrafts();
  }

  /** A draft is in use for a moment only. An old one was left by a kill or a full disk. */
  private void removeAbandonedDrafts() {
    File[] drafts = cache.toFile().listFiles((folder, name) -> name.startsWith("draft-"));
    if (drafts == null) return;
    for (File draft : drafts) {
      if (System.currentTimeMillis() - draft.lastModified() > 60_000) draft.delete();
    }
  }

  private void index(DexFileReader dex) {
    dexes.add(dex);
    List<String> descriptors = dex.getClassNames();
    for (int i = 0; i < descriptors.size(); i++) {
      String descriptor = descriptors.get(i);
      places.putIfAbsent(descriptor.substring(1, descriptor.length() - 1), new Place(dex, i));
    }
  }

  boolean has(String internalName) {
    return places.containsKey(internalName);
  }

  byte[] classFile(String internalName) {
    // Shrunk apps have names that differ only in case, which some file systems cannot tell apart.
    Path file = cache.resolve(Hashing.murmur3_128().hashUnencodedChars(internalName).toString());
    try {
      return Files.readAllBytes(file);
    } catch (IOException notCached) {
      byte[] converted = convert(internalName);
      store(file, converted);
      return converted;
    }
  }

  private synchronized byte[] convert(String internalName) {
    if (converter == null) {
      DexFileNode outline = new DexFileNode();
      dexes.forEach(dex -> dex.accept(outline, DexFileReader.SKIP_CODE));
      converter = new Converter(outline);
    }
    Place place = places.get(internalName);
    return converter.convert(() -> read(place));
  }

  private static DexClassNode read(Place place) {
    DexFileNode file = new DexFileNode();
    place.dex.accept(file, place.index, 0);
    return file.clzs.get(0);
  }

  private void store(Path file, byte[] converted) {
    try {
      Path draft = Files.createDirectories(cache).resolve("draft-" + UUID.randomUUID());
      Files.move(Files.write(draft, converted), file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException readOnly) {
      // The cache only saves time, and may be mounted read-only.
    }
  }
}
