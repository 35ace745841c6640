# From Android's default rules; the rest come from the libraries and the manifest.
-allowaccessmodification
-keepattributes *Annotation*,Signature,InnerClasses,EnclosingMethod
-keepclassmembers enum * {
  public static **[] values();
  public static ** valueOf(java.lang.String);
}
-keepclassmembers class * implements android.os.Parcelable {
  public static final ** CREATOR;
}
-keepclasseswithmembernames,includedescriptorclasses class * {
  native <methods>;
}
-keep @androidx.annotation.Keep class * { *; }
-keepclasseswithmembers class * {
  @androidx.annotation.Keep <methods>;
}
