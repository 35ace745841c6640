package dothen.app;

import android.content.Intent;
import android.content.pm.PackageManager;
import dothen.system.Faults;
import dothen.system.MainThread;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.Shadows;

/**
 * One package's permissions. Those that a user is asked for are denied until granted from outside.
 */
public final class Permissions {
  private static final Pattern RUNTIME =
      Pattern.compile(
          "android\\.permission\\.(ACCESS_(FINE|COARSE|BACKGROUND|MEDIA)_LOCATION|ACTIVITY_RECOGNITION"
              + "|ANSWER_PHONE_CALLS|BLUETOOTH_(ADVERTISE|CONNECT|SCAN)|BODY_SENSORS.*|CALL_PHONE|CAMERA"
              + "|GET_ACCOUNTS|NEARBY_WIFI_DEVICES|POST_NOTIFICATIONS|READ_MEDIA_.*|READ_PHONE_(NUMBERS|STATE)"
              + "|(READ|WRITE)_(CALENDAR|CALL_LOG|CONTACTS|EXTERNAL_STORAGE)|(READ|RECEIVE|SEND)_SMS"
              + "|RECEIVE_(MMS|WAP_PUSH)|RECORD_AUDIO|USE_SIP|UWB_RANGING)");

  private final String packageName;
  private final List<String> requested;
  private final Set<String> granted = ConcurrentHashMap.newKeySet();

  /** Those that the user has decided for good, so that asking again shows no dialog. */
  private final Set<String> fixed = ConcurrentHashMap.newKeySet();

  Permissions(String packageName, List<String> requested, Permissions ofReplacedBuild) {
    this.packageName = packageName;
    this.requested = requested;
    if (ofReplacedBuild == null) return;
    granted.addAll(ofReplacedBuild.granted);
    fixed.addAll(ofReplacedBuild.fixed);
  }

  /** As on a device, losing a permission kills the app. */
  public void set(String permission, boolean grant) {
    boolean changed = grant ? granted.add(permission) : granted.remove(permission);
    AppProcess process = AppProcess.current();
    if (!changed || process == null || !process.packageName().equals(packageName)) return;
    if (grant) MainThread.act(this::applyToProcess);
    else process.kill();
  }

  public void setFixed(String permission, boolean isFixed) {
    if (isFixed) fixed.add(permission);
    else fixed.remove(permission);
  }

  void revokeAll() {
    granted.clear();
    fixed.clear();
  }

  void applyToProcess() {
    Shadows.shadowOf(RuntimeEnvironment.getApplication())
        .grantPermissions(requested.stream().filter(this::holds).toArray(String[]::new));
  }

  /** The result of a request that Android would answer without a dialog. */
  Intent answer(Intent request) {
    String[] names = request.getStringArrayExtra(PackageManager.EXTRA_REQUEST_PERMISSIONS_NAMES);
    for (String name : names) {
      if (requested.contains(name) && !holds(name) && !fixed.contains(name))
        throw Faults.lacks("a permission dialog (for " + name + ")");
    }
    int[] results =
        Arrays.stream(names)
            .mapToInt(
                name ->
                    holds(name)
                        ? PackageManager.PERMISSION_GRANTED
                        : PackageManager.PERMISSION_DENIED)
            .toArray();
    return new Intent(request).putExtra(PackageManager.EXTRA_REQUEST_PERMISSIONS_RESULTS, results);
  }

  private boolean holds(String permission) {
    return requested.contains(permission)
        && (granted.contains(permission) || !RUNTIME.matcher(permission).matches());
  }
}
