"""Too slow when the keys lie along one probe sequence."""
input()
print(len(set(map(int, input().split()))))
