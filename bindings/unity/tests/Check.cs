using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

/// <summary>Runs every public static method of every class whose name ends in Tests.</summary>
static class Check
{
    /// <summary>The root of the checkout.</summary>
    public static string Root;

    static int Main(string[] arguments)
    {
        Root = arguments[0];
        var tests = typeof(Check).Assembly.GetTypes().Where(type => type.Name.EndsWith("Tests"))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToList();
        int failures = 0;
        foreach (var test in tests)
        {
            try { test.Invoke(null, null); }
            catch (TargetInvocationException failure)
            {
                failures++;
                Console.WriteLine($"FAILED {test.Name}: {failure.InnerException}");
            }
        }
        string runtime = System.Runtime.InteropServices.RuntimeInformation.FrameworkDescription;
        Console.WriteLine($"{tests.Count - failures} of {tests.Count} tests passed on {runtime}");
        return failures == 0 && tests.Count > 0 ? 0 : 1;
    }

    public static void True(bool holds, string what)
    {
        if (!holds)
            throw new Exception("expected that " + what);
    }

    public static void Equal<T>(T expected, T actual) =>
        True(EqualityComparer<T>.Default.Equals(expected, actual), $"{actual} is {expected}");

    public static T Throws<T>(string words, Action action) where T : Exception
    {
        try { action(); }
        catch (T error) when (error.GetType() == typeof(T) && error.Message.Contains(words)) { return error; }
        throw new Exception($"expected a {typeof(T).Name} about {words}");
    }
}
