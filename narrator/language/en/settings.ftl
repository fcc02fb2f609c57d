damaged = I cannot read the settings in { $path }. Mend or delete that file to have them remembered again.
newer = The settings in { $path } come from a newer narrator. Please update this one.
not-saved = I cannot write { $path }, so this setting lasts only for today. Check the free space and the folder's permissions.
