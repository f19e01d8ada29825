for number in range(2, 8):
    for divisor in range(2, number):
        if number % divisor == 0:
            break
    else:
        print(number, "is prime")
        continue
    print(number, "has the divisor", divisor)
count = 0
while count < 3:
    count += 1
else:
    print("ended at", count)
queue = [1]
for item in queue:
    if item < 20:
        queue.append(item * 3)
print(queue)
