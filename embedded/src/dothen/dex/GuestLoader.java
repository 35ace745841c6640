package dothen.dex;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.robolectric.util.ReflectionHelpers;

/**
 * The classes of one process. Its name, which shows in stack frames, tells whose code a thread is
 * in.
 */
public final class GuestLoader extends URLClassLoader {
  /** Unwinds the threads of a process that has been killed. */
  public static final class Killed extends Error {
    private static final long serialVersionUID = 1;

    public Killed() {
      super("The process was killed", null, false, false);
    }
  }

  public static final String NAME_PREFIX = "pid-";

  /**
   * As on a device, the platform's classes win over an APK's copies. The JVM's other libraries do
   * not.
   */
  private static final Pattern PLATFORM =
      Pattern.compile("(android|dalvik|java|javax|org\\.(json|w3c|xml|xmlpull))\\..*");

  static {
    registerAsParallelCapable();
  }

  private final DexCode code;
  private final Class<?> killSwitch;

  public GuestLoader(DexCode code, int pid) throws IOException {
    super(NAME_PREFIX + pid, new URL[0], GuestLoader.class.getClassLoader());
    this.code = code;
    for (Path apk : code.apks) addURL(apk.toUri().toURL());
    try (InputStream in = KillSwitch.class.getResourceAsStream("KillSwitch.class")) {
      killSwitch = define(KillSwitch.class.getName(), in.readAllBytes());
    }
  }

  public void kill() {
    ReflectionHelpers.setStaticField(killSwitch, "death", new Killed());
  }

  public boolean appearsIn(StackTraceElement[] stack) {
    return Arrays.stream(stack).anyMatch(frame -> getName().equals(frame.getClassLoaderName()));
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) return loaded;
      String internalName = name.replace('.', '/');
      boolean own = code.has(internalName);
      if (!own || PLATFORM.matcher(name).matches()) {
        try {
          return getParent().loadClass(name);
        } catch (ClassNotFoundException e) {
          if (!own) throw e;
        }
      }
      try {
        return define(name, code.classFile(internalName));
      } catch (RuntimeException | ClassFormatError e) {
        throw GuestCalls.unconverted(name, e.toString());
      }
    }
  }

  @Override
  public URL getResource(String name) {
    URL own = findResource(name);
    return own != null ? own : super.getResource(name);
  }

  private Class<?> define(String name, byte[] classFile) {
    return defineClass(name, classFile, 0, classFile.length);
  }
}
