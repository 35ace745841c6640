package dothen.app;

import android.content.pm.PackageManager;
import android.content.pm.PackageParser;
import dothen.automation.AutomationServer;
import dothen.system.Device;
import dothen.system.Framework;
import dothen.system.MainThread;
import dothen.system.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;

/** What is installed. */
public final class Packages {
  private static final Map<String, InstalledApp> installed = new ConcurrentSkipListMap<>();

  private Packages() {}

  public static InstalledApp get(String packageName) {
    InstalledApp app = installed.get(packageName);
    if (app == null) throw new Refusal("Unknown package: " + packageName, "UNKNOWN_PACKAGE");
    return app;
  }

  static Collection<InstalledApp> all() {
    return installed.values();
  }

  public static InstalledApp install(List<Path> apks) throws IOException {
    // A new folder each time, since the framework caches resources by path.
    Path folder = Files.createTempDirectory("app-");
    try {
      for (int i = 0; i < apks.size(); i++) Files.copy(apks.get(i), folder.resolve(i + ".apk"));
      PackageParser.Package manifest = MainThread.read(() -> parse(folder));
      stop(manifest.packageName);
      InstalledApp replaced = installed.get(manifest.packageName);
      InstalledApp app = new InstalledApp(manifest, folder, replaced);
      installed.put(manifest.packageName, app);
      if (replaced != null) Device.delete(replaced.codeFolder.toFile());
      return app;
    } catch (IOException | RuntimeException e) {
      Device.delete(folder.toFile());
      throw e;
    }
  }

  public static void uninstall(String packageName) throws IOException {
    clearData(packageName);
    Device.delete(installed.remove(packageName).codeFolder.toFile());
  }

  public static void clearData(String packageName) throws IOException {
    InstalledApp app = get(packageName);
    stop(packageName);
    Device.delete(app.dataFolder.toFile());
    app.permissions.revokeAll();
  }

  public static void stop(String packageName) throws IOException {
    AutomationServer server = AutomationServer.current();
    if (server != null && server.runsCodeOf(packageName)) server.kill();
    AppProcess process = AppProcess.current();
    if (process != null && process.packageName().equals(packageName)) process.kill();
    MainThread.catchUp();
  }

  @SuppressWarnings("deprecation") // Robolectric's package manager takes only this parser's packages.
  private static PackageParser.Package parse(Path folder) {
    PackageParser parser = new PackageParser();
    parser.setCallback(new PackageParser.CallbackImpl(Framework.systemContext().getPackageManager()));
    try {
      return parser.parsePackage(folder.toFile(), 0);
    } catch (PackageParser.PackageParserException e) {
      throw new Refusal(e.getMessage(), PackageManager.installStatusToString(e.error));
    } catch (RuntimeException e) {
      throw new Refusal(e.toString(), "INSTALL_PARSE_FAILED_UNEXPECTED_EXCEPTION");
    }
  }
}
